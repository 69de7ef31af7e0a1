package format

import "github.com/hangman/hangman/internal/message"

// These are the errors for a file that can be read in two ways. Each says how to settle the doubt.

func errWhichField(choices string) error {
	return message.Error("list_which_field",
		`several lists or fields could hold the words ({choices}): call the right one "word" or "words"`, choices)
}

func errPhraseOrList(line Entry) error {
	return message.Error("list_phrase_or_words",
		`line {line}, "{text}", may be a phrase or several entries: put a phrase in quotes, or each entry on a line of its own`,
		line.Line, message.Short(line.Text))
}

func errCategoryOrWord(line Entry) error {
	return message.Error("list_category_or_word",
		`line {line}, "{text}", may start with a word, or with the name of a category or a key: save one word on each line, under a header such as "word,category,clue"`,
		line.Line, message.Short(line.Text))
}
