// Package wordmodel weighs the words that fit one word of a board: the listed ones, and those that
// Kneser-Ney models of the list make up.
package wordmodel

import (
	"cmp"
	"math"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/plumbing/tablecache"
	"github.com/hangman/hangman/internal/spelling/kneserney"
	"github.com/hangman/hangman/internal/wordindex"
	"github.com/hangman/hangman/words"
)

// Model is a list with its index and its Kneser-Ney models. It is immutable and safe for concurrent use.
type Model struct {
	List     *words.List
	Index    *wordindex.Index
	Spelling *kneserney.Model
	weight   float64 // of the whole list
}

// New builds the model of a list, or takes its tables from the cache.
func New(list *words.List, cache tablecache.Dir) *Model {
	return &Model{list, wordindex.New(list), kneserney.New(list, cache), TotalWeight(list)}
}

// TotalWeight returns the sum of a list's weights.
func TotalWeight(list *words.List) (total float64) {
	for i := range list.Len() {
		total += list.Weight(i)
	}
	return total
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

// Listed words as stand-ins. The listed words that fit a board are a sample of the language, and so
// also of its unlisted words. Where there are many, they know its letters better than the chains do.
const (
	standInsFrom = 5  // fewer are ignored
	standInsHalf = 50 // this many take half of the weight
)

// Candidates returns words that fit, each once, with weights that sum to one. There are none only
// if no letter is left for a blank. The answer depends on the query alone.
func (m *Model) Candidates(q Query) Candidates {
	found, _ := m.weigh(q)
	return found
}

// MinLogPrior keeps the priors of very long made-up words from underflowing. They are still far below any other.
const MinLogPrior = -500

// Unnormalised is [Model.Candidates] with the weights that the words had before the board was seen, so that
// they can be set against words from elsewhere.
func (m *Model) Unnormalised(q Query) Candidates {
	found, prior := m.weigh(q)
	Scale(found, prior)
	return found
}

// weigh returns the candidates, and their prior all together.
func (m *Model) weigh(q Query) (Candidates, float64) {
	matches := m.Index.Matches(q.Pattern, q.Guessed)
	if q.Listed == 1 && len(matches) > 0 {
		return m.listed(matches, 1, 0).normalise()
	}
	standIns := 0.0
	if n := float64(len(matches)); q.Listed == 0 && len(matches) >= standInsFrom {
		standIns = n / (n + standInsHalf)
		q.Size = max(int(float64(q.Size)*(1-standIns)), min(q.Size, 64))
	}
	madeUp := slices.DeleteFunc(m.Spelling.Sample(q.Pattern, q.Guessed, q.Size), func(w kneserney.Word) bool { return m.Index.Among(matches, w.Letters) })
	switch {
	case len(madeUp) == 0: // whatever the prior said, only listed words are left
		return m.listed(matches, 1, 0).normalise()
	case q.Listed > 0 && len(matches) > 0:
		return m.listed(matches, q.Listed, len(madeUp)).withMadeUp(madeUp, math.Log(1-q.Listed)).normalise()
	}

	best := slices.MaxFunc(madeUp, func(a, b kneserney.Word) int { return cmp.Compare(a.Score, b.Score) })
	found, total := make(Candidates, 0, len(madeUp)+len(matches)).withMadeUp(madeUp, -best.Score).normalise()
	if standIns > 0 {
		for i := range found {
			found[i].Weight *= 1 - standIns
		}
		for _, i := range matches {
			found = append(found, Candidate{Letters: m.List.Word(int(i)), Weight: standIns / float64(len(matches)), Listed: true})
		}
	}
	prior := total * math.Exp(max(best.Score, MinLogPrior))
	if q.Listed < 1 {
		prior *= 1 - q.Listed
	}
	return found, prior
}

// listed returns listed words at their share of the prior, with room for more candidates.
func (m *Model) listed(matches []int32, prior float64, room int) Candidates {
	list, found := m.List, make(Candidates, 0, len(matches)+room)
	for _, i := range matches {
		chance := prior * list.Weight(int(i)) / m.weight
		found = append(found, Candidate{Letters: list.Word(int(i)), Weight: chance, Chance: chance, Listed: true})
	}
	return found
}

// withMadeUp appends made-up words, their chances multiplied by e to the given power.
func (c Candidates) withMadeUp(madeUp []kneserney.Word, logScale float64) Candidates {
	for _, w := range madeUp {
		chance := math.Exp(w.Score + logScale)
		c = append(c, Candidate{Letters: w.Letters, Weight: chance * w.Boost, Chance: chance, Score: w.Score})
	}
	return c
}
