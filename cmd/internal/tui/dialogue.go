package tui

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/hangman/hangman/cmd/internal/answer"
)

const (
	dialogueWidth = 80
	maxLineBytes  = 4096
	replyHelp     = "answer with its positions (such as 2 5), or no, undo or quit"
)

// ErrInput is wrapped by the error of a dialogue whose input ends early or cannot be read.
var ErrInput = errors.New("cannot finish the game")

// Dialogue plays one game line by line: a question to out, an answer from in. An answer that cannot be
// right is passed to complain, and the question is asked again.
func Dialogue(in io.Reader, out io.Writer, complain func(string), opts Options) error {
	r := &round{Options: opts}
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxLineBytes)
	for !r.over() {
		if _, err := io.WriteString(out, prompt(r)); err != nil {
			return err
		}
		if !lines.Scan() {
			return inputFailure(lines.Err())
		}
		// Windows PowerShell starts what it pipes with a byte order mark.
		line := strings.ToLower(strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\ufeff")))
		if line == "q" || line == "quit" {
			return nil
		}
		if err := obey(r, line); errors.As(err, new(mistake)) {
			complain(err.Error())
		} else if err != nil {
			return err
		}
	}
	_, err := io.WriteString(out, "\n"+r.summary())
	return err
}

func prompt(r *round) string {
	if !r.started() {
		return shapeQuestion + "\n"
	}
	now := r.now()
	lines := []string{""}
	for _, row := range layOut(now.board, dialogueWidth, plainFace) {
		lines = append(lines, row.cells, row.numbers)
	}
	lines = append(lines, strings.Join(standing(now.board, palette(r.Colour)), "   "))
	if now.hint.Note != "" {
		lines = append(lines, "Note: "+answer.Plain(now.hint.Note))
	}
	return strings.Join(append(lines, r.question()+" [positions, no, undo, quit]\n"), "\n")
}

// obey applies one line. An empty one is not a miss: a stray Enter must not cost a life.
func obey(r *round, line string) error {
	switch {
	case line == "u" || line == "undo":
		return r.undo()
	case !r.started():
		return r.start(line)
	case line == "n" || line == "no" || line == "0" || line == "-":
		return r.reply(nil)
	}
	var numbers []int
	for field := range strings.FieldsFuncSeq(line, isSeparator) {
		n, err := strconv.Atoi(field)
		if err != nil {
			return mistakef(replyHelp)
		}
		numbers = append(numbers, n)
	}
	if numbers == nil {
		return mistakef(replyHelp)
	}
	return r.reply(numbers)
}

func inputFailure(cause error) error {
	switch {
	case cause == nil:
		return fmt.Errorf("%w: the input ended", ErrInput)
	case errors.Is(cause, bufio.ErrTooLong):
		return fmt.Errorf("%w: a line is over the limit of %d bytes", ErrInput, maxLineBytes)
	}
	return fmt.Errorf("%w: %w", ErrInput, cause)
}
