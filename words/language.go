package words

import "github.com/hangman/hangman/words/internal/offensive"

// language is what a built-in list knows beyond its words.
type language struct {
	code   string
	layer  string
	filter *offensive.Filter
}

// Language returns the code of a built-in list's language, such as "en", and "" for any other list.
func (l *List) Language() string {
	if l.language == nil {
		return ""
	}
	return l.language.code
}

// Layer returns the data that came with a built-in list, about how its words are used and what they mean. It is
// for the solver, and its format may change.
func (l *List) Layer() string {
	if l.language == nil {
		return ""
	}
	return l.language.layer
}

// Offensive reports whether text holds a word or phrase that is offensive or sensitive in a built-in
// list's language, and so should not be a secret or an example. It errs towards yes, and the word need not be
// listed. For any other list it is always false.
func (l *List) Offensive(text string) bool {
	return l.language != nil && l.language.filter.Unfit(text)
}
