package answer

import (
	"strings"

	"github.com/hangman/hangman/internal/message"
)

const usualEncodings = "windows-1252 for Western Europe, windows-1250 for Central Europe, windows-1251 for Cyrillic, or macintosh"

// flagAdvice says which flags can resolve a note or an error, by the message's code.
var flagAdvice = map[message.Code]string{
	"checkpoint_alphabet":      "if it is the same list, give --alphabet {alphabet}",
	"checkpoint_list":          "--from with a new --out starts a new run from its weights",
	"checkpoint_shape":         "give --only guesser",
	"hidden_copies":            "give --given {letters}",
	"letter_takes_cells":       "give --alphabet {alphabet}",
	"list_in_other_language":   "give --lang {lang}",
	"list_in_unknown_language": "give that list as --train-set",
	"list_is_binary":           "or, if the file is UTF-16, give --encoding utf-16le",
	"list_no_such_column":      "correct --column",
	"list_not_utf8":            "add --encoding, such as " + usualEncodings,
	"list_too_many_cells":      "or, in a file without a header, give --column",
	"list_which_column":        "or choose a column with --column",
	"list_which_counts":        "or give --column to read the words alone",
	"list_which_field":         "or choose one with --column",
	"other_alphabet":           "give --alphabet {alphabet}",
	"unknown_encoding":         "give --encoding, such as " + usualEncodings,
	"unknown_language":         "give that list as --train-set",
	"word_among_letters":       "give --wrong-word {word}",
}

// NotesText joins notes into one line for the terminal, each with any advice on flags.
func NotesText(notes []message.Message) string {
	texts := make([]string, len(notes))
	for i, note := range notes {
		texts[i] = note.Text + advice(note)
	}
	return strings.Join(texts, "; ")
}

// ErrorText returns an error's text for the terminal, with any advice on flags.
func ErrorText(err error) string { return err.Error() + advice(message.Of(err)) }

func advice(m message.Message) string {
	if flagAdvice[m.Code] == "" {
		return ""
	}
	return " (" + m.Args.Fill(flagAdvice[m.Code]) + ")"
}
