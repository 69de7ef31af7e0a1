package cli

import (
	"errors"

	"github.com/hangman/hangman/internal/message"
)

// flagAdvice holds, for some causes of an error, how to mend it on the command line.
var flagAdvice = map[message.Code]string{
	"list_which_column":        "or choose a column with --column",
	"list_which_field":         "or choose one with --column",
	"list_which_counts":        "or give --column to read the words alone",
	"list_too_many_cells":      "or, in a file without a header, give --column",
	"list_no_such_column":      "mend --column",
	"list_in_other_language":   "give --lang {lang}",
	"list_in_unknown_language": "give one as --train-set",
	"unknown_language":         "give one as --train-set",
}

// withAdvice words an error for the terminal.
func withAdvice(err error) string {
	if m, ok := errors.AsType[message.Message](err); ok && flagAdvice[m.Code] != "" {
		return err.Error() + " (" + m.Args.Fill(flagAdvice[m.Code]) + ")"
	}
	return err.Error()
}
