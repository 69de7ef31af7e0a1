package format

import "github.com/hangman/hangman/internal/message"

// The errors for a file that can be read in two ways. Each says what would decide.
var (
	errWhichColumn = message.Kind{Code: "list_which_column",
		Text: `{place} has several columns of text ({choices}): add a header such as "word,clue", or put each line in quotes if it is one phrase`}
	errWhichField     = message.Kind{Code: "list_which_field", Text: `several lists or fields could hold the words ({choices}): call the right one "word" or "words"`}
	errNoSuchColumn   = message.Kind{Code: "list_no_such_column", Text: "there is no column {column}: {choices}"}
	errWhichCounts    = message.Kind{Code: "list_which_counts", Text: `{place} has numbers that may or may not be counts: add a header that calls each such column "count" or "rank"`}
	errTooManyCells   = message.Kind{Code: "list_too_many_cells", Text: "{place} has {cells} columns where the others have {columns}: put a cell that holds {separator} in quotes"}
	errPhraseOrList   = message.Kind{Code: "list_phrase_or_words", Text: "line {line}, {text}, may be a phrase or several entries: put a phrase in quotes, or each entry on a line of its own"}
	errCategoryOrWord = message.Kind{Code: "list_category_or_word",
		Text: `line {line}, {text}, may start with a word, or with the name of a category or a key: save one word on each line, under a header such as "word,category,clue"`}
)
