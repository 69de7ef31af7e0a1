package ngram

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/analogy"
	"github.com/hangman/hangman/internal/tablecache"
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

// Candidate is a word that fits a board. Its fields are:
//
//	Letters []game.Letter  shared: do not change them
//	Chance  float64        that it is the secret; 0 for a listed word that only stands in for unlisted ones
//	Weight  float64        its share of the sample, which covers the words that it stands for too
//	Score   float64        a made-up word's log-probability, before any board
//	Listed  bool
type Candidate = wordmodel.Candidate

// Candidates is a weighted sample of the words that fit a board: a slice of [Candidate] whose weights
// sum to one. Its methods are:
//
//	LetterChances() []float64  the probability that each letter is in the word, indexed by letter
//	Entropy() float64          the uncertainty about the word in nats, counting the words left out
//	Thin(size int) Candidates  a smaller sample that weighs each letter the same on average
type Candidates = wordmodel.Candidates

// Candidates returns words that fit, each once, with weights that sum to one. There are none only
// if no letter is left for a blank. The answer depends on the query alone.
func (m *Model) Candidates(q Query) Candidates { return m.words.Candidates(wordmodel.Query(q)) }

// Analogy returns how strongly the list suggests an unlisted word, from 0 to 1. If "walked" is listed,
// then "walking" gets the share of the words in -ed that have a relative in -ing. The best relative counts.
func (m *Model) Analogy(word []game.Letter) float64 { return m.rules.Strength(word) }
