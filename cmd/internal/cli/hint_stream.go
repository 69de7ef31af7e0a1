package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/hangman/hangman/cmd/internal/answer"
)

// maxLineBytes bounds a line of the stream. The longest board takes 3 KiB with every character escaped.
const maxLineBytes = 64 << 10

// answerLines writes one line for each line that it reads, at once. A bad request gets an error line.
func answerLines(in io.Reader, out io.Writer, ask func(line []byte) (answer.Answer, error)) error {
	lines := bufio.NewReaderSize(in, maxLineBytes)
	for {
		line, readErr := lines.ReadSlice('\n')
		ended := errors.Is(readErr, io.EOF)
		tooLong := errors.Is(readErr, bufio.ErrBufferFull)
		if readErr != nil && !ended && !tooLong {
			return fmt.Errorf("reading standard input: %w", readErr)
		}
		if len(line) == 0 {
			return nil
		}

		var err error
		if tooLong {
			err = writeJSON(out, answer.Failure{Error: fmt.Sprintf("the line is longer than the limit of %d KiB", maxLineBytes>>10)})
		} else if hint, refusal := ask(line); refusal != nil {
			err = writeJSON(out, answer.Failure{Error: refusal.Error()})
		} else {
			err = writeJSON(out, hint)
		}
		if err != nil || ended {
			return err
		}
		for errors.Is(readErr, bufio.ErrBufferFull) {
			_, readErr = lines.ReadSlice('\n') // the rest of a long line
		}
	}
}
