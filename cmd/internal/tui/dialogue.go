package tui

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/hangman/hangman/game"
)

const (
	dialogueWidth = 80
	maxLineBytes  = 4096
)

// ErrInput is wrapped in the error that [Dialogue] returns if its input ends early or cannot be read.
var ErrInput = errors.New("cannot finish the game")

// errQuit is what a match's obey returns when the person asks to quit.
var errQuit = errors.New("the person quit")

// Dialogue plays a match line by line: it writes each question to out, and reads the answer from in. If an answer
// cannot be right, it passes the reason to complain and asks again.
func Dialogue(ctx context.Context, in io.Reader, out io.Writer, complain func(string), match Match) error {
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxLineBytes)
	betweenGames := false
	for {
		if err := catchUp(ctx, match); err != nil {
			return err
		}
		if match.over() {
			if err := conclude(out, match); err != nil || !match.goOn() {
				return err
			}
			betweenGames = true
			continue
		}
		if _, err := io.WriteString(out, match.prompt()); err != nil {
			return err
		}
		switch more := lines.Scan(); {
		case !more && betweenGames && lines.Err() == nil:
			return nil
		case !more:
			return inputFailure(lines.Err())
		}
		betweenGames = false
		// Windows PowerShell starts what it pipes with a byte order mark.
		line := strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\ufeff"))
		switch err := match.obey(line); {
		case errors.Is(err, errQuit):
			return conclude(out, match)
		case errors.As(err, new(mistake)):
			complain(err.Error())
		case err != nil:
			return err
		}
	}
}

// catchUp does the match's pending jobs.
func catchUp(ctx context.Context, match Match) error {
	for work := match.pending(); work != nil; work = match.pending() {
		store, err := work(ctx)
		if err != nil {
			return err
		}
		store()
	}
	return nil
}

func conclude(out io.Writer, match Match) error {
	summary := match.summary()
	if summary == "" {
		return nil
	}
	_, err := io.WriteString(out, "\n"+summary)
	return err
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

// boardLines start a question: an empty line, the board with its numbers, and the lives.
func boardLines(board game.Board, p Look) []string {
	lines := []string{""}
	for _, row := range layOut(board, dialogueWidth, plainFace) {
		lines = append(lines, row.cells, row.numbers)
	}
	return append(lines, strings.Join(livesAndMisses(board, p), "   "))
}
