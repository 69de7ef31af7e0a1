package ngram

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/analogy"
	"github.com/hangman/hangman/internal/plumbing/tablecache"
	"github.com/hangman/hangman/internal/wordmodel"
	"github.com/hangman/hangman/words"
)

// Model finds the words that fit a board: the listed ones, and those that Kneser-Ney models of the
// list make up. It is immutable and safe for concurrent use.
type Model struct {
	words *wordmodel.Model
	rules *analogy.Rules
}

// NewModel builds the model of a list. Unless cacheDir is empty, its tables are kept there for next time.
func NewModel(list *words.List, cacheDir string) *Model {
	cache := tablecache.Dir(cacheDir)
	return &Model{wordmodel.New(list, cache), analogy.New(list, cache)}
}

// Query asks for the candidates for one word of a board.
type Query struct {
	Pattern game.Pattern
	Guessed game.LetterSet
	// Listed is the chance, before the board was seen, that the word is listed. If it is 1 and no
	// listed word fits, the answer is made-up words.
	Listed float64
	// Size is about how many words to make up. The time taken is in proportion.
	Size int
}

// Candidates returns words that fit, each once, with weights that sum to one. There are none only
// if no letter is left for a blank. The answer depends on the query alone.
func (m *Model) Candidates(q Query) Candidates {
	return exported(m.words.Candidates(wordmodel.Query(q)))
}

// Analogy returns how strongly the list suggests an unlisted word, from 0 to 1. If "walked" is listed,
// then "walking" gets the share of the words in -ed that have a relative in -ing. The best relative counts.
func (m *Model) Analogy(word []game.Letter) float64 { return m.rules.Strength(word) }
