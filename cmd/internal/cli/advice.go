package cli

import (
	"errors"

	"github.com/hangman/hangman/internal/message"
)

// flagAdvice holds, for some causes of an error, how to mend it on the command line.
var flagAdvice = map[message.Code]string{}

// withAdvice words an error for the terminal.
func withAdvice(err error) string {
	if m, ok := errors.AsType[message.Message](err); ok && flagAdvice[m.Code] != "" {
		return err.Error() + " (" + m.Args.Fill(flagAdvice[m.Code]) + ")"
	}
	return err.Error()
}
