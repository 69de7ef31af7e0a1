package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/hangman/hangman/cmd/internal/service"
	"github.com/hangman/hangman/internal/message"
)

var errLongLine = message.Error("request_too_large", "the line is longer than the limit of {kib} KiB", service.MaxRequestBytes>>10)

// answerLines writes one line for each line that it reads, at once. A bad request gets an error line.
func answerLines(in io.Reader, out io.Writer, ask func(line []byte) service.Reply) error {
	lines := bufio.NewReaderSize(in, service.MaxRequestBytes)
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

		var reply service.Reply
		if tooLong {
			reply = service.Refuse(service.StatusTooLarge, line, errLongLine)
		} else {
			reply = ask(line)
		}
		err := writeJSON(out, reply.JSON)
		if err != nil || ended {
			return err
		}
		for errors.Is(readErr, bufio.ErrBufferFull) {
			_, readErr = lines.ReadSlice('\n') // the rest of a long line
		}
	}
}
