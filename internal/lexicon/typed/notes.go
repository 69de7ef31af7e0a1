package typed

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words"
)

// Notes returns warnings about parts of a typed board, or of its wrong letters, that may not be read as the person
// meant.
func Notes(list *words.List, pattern, wrong string) (notes []game.Note) {
	for _, r := range pattern {
		played := list.Alphabet().Fold(string(r))
		if game.IsLetter(r) && utf8.RuneCountInString(played) > 1 {
			letters := Letters(list.Alphabet()) + string(unicode.ToLower(r))
			notes = append(notes, message.Note("letter_takes_cells",
				"{letter} is read as {played}, so it fills more cells; to play it as one letter, use the alphabet {alphabet}", string(r), played, letters))
			break
		}
	}
	if match := lastNumber.FindStringSubmatch(pattern); match != nil {
		notes = append(notes, message.Note("number_in_secret",
			"the {number} is read as part of the secret; if it is the length or the lives, leave it out", match[1]))
	}
	if word := cmp.Or(wordAmong(wrong), listedWord(list, pattern, wrong)); word != "" {
		notes = append(notes, message.Note("word_among_letters",
			`each letter of "{word}" counts as a guess; if you guessed the whole word, give it as a wrong word instead`, message.Short(word)))
	}
	return notes
}

// lastNumber matches a small number that follows a board.
var lastNumber = regexp.MustCompile(`[^\d\s,(].*\s\(?(\d{1,2})\)?\s*$`)

// wordAmong returns what looks like a whole word among missed letters, such as "mouse" in "x, mouse", or else "".
// Letters that are typed without any separator, as in "xqz", do not count as a word.
func wordAmong(wrong string) string {
	const shortestWord = 3 // two letters side by side are more often a forgotten comma
	items := strings.FieldsFunc(wrong, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
	for _, item := range items {
		if len(items) > 1 && utf8.RuneCountInString(item) >= shortestWord {
			return item
		}
	}
	return ""
}

// listedWord returns the missed letters if they spell a listed word of the board's length, and otherwise "".
func listedWord(list *words.List, pattern, wrong string) string {
	const shortestWord = 4 // three misses often spell a word by chance, as eat does
	spelled, err := game.NewBoard(list.Alphabet(), wrong, "", game.DefaultLives)
	if err != nil {
		return ""
	}
	word := spelled.Words()[0]
	if len(word) < shortestWord || !list.Contains(word) {
		return ""
	}
	board, err := game.ParseBoard(list.Alphabet(), pattern, "", game.DefaultLives)
	if err != nil || len(word) != len(board.Words()[0]) {
		return ""
	}
	return strings.TrimSpace(wrong)
}
