package words

// language is what a built-in list knows beyond its words.
type language struct {
	code string
}

// Language returns the code of a built-in list's language, such as "en", and "" for any other list.
func (l *List) Language() string {
	if l.language == nil {
		return ""
	}
	return l.language.code
}
