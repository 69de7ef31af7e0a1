package candidate

import (
	"cmp"
	"math"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/spelling/kneserney"
)

// MinLogPrior is a floor on a log prior, which keeps the priors of very long made-up words from underflowing. A prior
// at the floor is still far below any other.
const MinLogPrior = -500

// Query asks for the words that fit one word of a board.
type Query struct {
	Pattern game.Pattern
	Guessed game.LetterSet
	// Size is about how many words to make up. The time taken is in proportion.
	Size int
}

// The listed words that fit a board are a sample of the language, and so resemble its unlisted words. Where many fit,
// they predict the letters better than the Kneser-Ney models do, and so stand in for unlisted words. These two counts
// of fitting words were set by hand.
const (
	standInsFrom = 5  // fewer are ignored
	standInsHalf = 50 // this many take half of the weight
)

// Unlisted returns the candidates for a word that the lexicon lacks, with weights that sum to one, and the total prior
// of the made-up words that fit. A listed word that only stands in for unlisted words has a Chance of 0. If every word
// that fits is listed, Unlisted returns no candidates.
func Unlisted(known *lexicon.Lexicon, spelling *kneserney.Model, q Query) (found Set, prior float64) {
	vocabulary := known.Vocabulary(len(q.Pattern))
	matches := vocabulary.Matches(q.Pattern, q.Guessed, math.MaxInt)
	standIns := 0.0
	if len(matches) >= standInsFrom {
		standIns = float64(len(matches)) / float64(len(matches)+standInsHalf)
		q.Size = max(int(float64(q.Size)*(1-standIns)), min(q.Size, game.MaxLetters))
	}
	madeUp := spelling.Sample(q.Pattern, q.Guessed, q.Size)
	if len(matches) > 0 {
		madeUp = slices.DeleteFunc(madeUp, func(w kneserney.Word) bool {
			_, listed := vocabulary.Find(w.Letters)
			return listed
		})
	}
	if len(madeUp) == 0 {
		return nil, 0
	}

	best := slices.MaxFunc(madeUp, func(a, b kneserney.Word) int { return cmp.Compare(a.Score, b.Score) })
	found = make(Set, 0, len(madeUp)+len(matches)).AppendMadeUp(madeUp, -best.Score)
	prior = found.Normalise() * math.Exp(max(best.Score, MinLogPrior))
	if standIns == 0 {
		return found, prior
	}
	for i := range found {
		found[i].Weight *= 1 - standIns
	}
	for _, row := range matches {
		found = append(found, Word{Letters: vocabulary.Word(row), Weight: standIns / float64(len(matches)), Listed: true})
	}
	return found, prior
}

// AppendMadeUp appends made-up words, with their chances and weights multiplied by exp(logScale).
func (c Set) AppendMadeUp(madeUp []kneserney.Word, logScale float64) Set {
	for _, w := range madeUp {
		chance := math.Exp(w.Score + logScale)
		c = append(c, Word{Letters: w.Letters, Weight: chance * w.Boost, Chance: chance, Score: w.Score})
	}
	return c
}
