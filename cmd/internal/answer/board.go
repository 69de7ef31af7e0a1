package answer

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// Request is the least that a line of the stream holds.
type Request struct {
	Pattern string `json:"pattern"`
	Wrong   string `json:"wrong"`
}

// Rules are [game.Rules] in JSON, both in a request and in its answer.
type Rules struct {
	Given      string   `json:"given,omitempty"`
	Exclude    []string `json:"exclude,omitempty"`
	WrongWords []string `json:"wrong_words,omitempty"`
}

// RulesOf returns a board's house rules.
func RulesOf(board game.Board) Rules { return Rules(board.Rules()) }

// Wrong spells a board's missed letters in alphabet order.
func Wrong(board game.Board) string { return board.Alphabet().SpellSet(board.Wrong()) }

// WordInWrong finds a guess of the whole word that was typed as wrong letters, or returns "". It stands among
// other misses, or alone as a listed word of the board's length.
func WordInWrong(wrong, pattern string, list *words.List) string {
	const shortestAlone = 4 // three misses often spell a word by chance, as eat does
	if word := WordAmong(wrong); word != "" {
		return word
	}
	board, err := game.ParseBoard(list.Alphabet(), pattern, "", game.DefaultLives)
	if err != nil {
		return ""
	}
	typed, err := game.NewBoard(list.Alphabet(), wrong, "", game.DefaultLives)
	if err != nil {
		return ""
	}
	word := typed.Words()[0]
	if len(word) >= shortestAlone && len(word) == len(board.Words()[0]) && list.Contains(word) {
		return strings.TrimSpace(wrong)
	}
	return ""
}

// WordAmong finds what looks like a whole word in a list of missed letters, as mouse does in "x, mouse".
// It returns "" if there is none. Letters that are all run together are no such list.
func WordAmong(wrong string) string {
	const shortestWord = 3 // two letters side by side are more often a forgotten comma
	items := strings.FieldsFunc(wrong, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
	for _, item := range items {
		if len(items) > 1 && utf8.RuneCountInString(item) >= shortestWord {
			return item
		}
	}
	return ""
}
