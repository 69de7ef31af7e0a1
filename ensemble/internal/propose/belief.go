// Package propose is the player's first stage: it forms a belief about the whole secret.
package propose

import (
	"cmp"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/wordmodel"
)

// Belief is the candidates for each word of a board. The words of a phrase are taken as independent.
type Belief struct {
	Board    game.Board
	patterns []game.Pattern
	Words    []wordmodel.Candidates
	Letters  []game.Ranked
	Entropy  float64 // the uncertainty about the whole secret, in nats
}

// New finds about size candidates for each word of the board. Listed is the prior chance of a listed word.
func New(model *wordmodel.Model, board game.Board, listed float64, size int) *Belief {
	b := &Belief{Board: board, patterns: board.Words()}
	for _, pattern := range b.patterns {
		query := wordmodel.Query{Pattern: pattern, Guessed: board.Guessed(), Listed: listed, Size: size}
		b.Words = append(b.Words, model.Candidates(query))
	}
	b.Update()
	return b
}

// Update works out the entropy, and each letter's chance of being in any of the words.
func (b *Belief) Update() {
	chances := make([]float64, game.MaxLetters)
	b.Entropy = 0
	for _, candidates := range b.Words {
		b.Entropy += candidates.Entropy()
		for l, chance := range candidates.LetterChances() {
			chances[l] += (1 - chances[l]) * chance
		}
	}
	b.Letters = game.Rank(chances, b.Board.Open())
}

// Lead returns how much likelier the best letter is than the next.
func (b *Belief) Lead() float64 {
	if len(b.Letters) == 1 {
		return 1
	}
	return b.Letters[0].Score - b.Letters[1].Score
}

// SurelyListed reports whether the board is one word, and that is all but surely listed.
func (b *Belief) SurelyListed() bool {
	chance := 0.0
	for i := range b.Words[0] {
		if c := &b.Words[0][i]; c.Listed {
			chance += c.Chance
		}
	}
	return len(b.Words) == 1 && chance > 0.99
}

// Blanks returns the number of blanks on the board.
func (b *Belief) Blanks() (n int) {
	for _, pattern := range b.patterns {
		n += countBlanks(pattern)
	}
	return n
}

func countBlanks(pattern game.Pattern) (n int) {
	for _, l := range pattern {
		if l == game.Blank {
			n++
		}
	}
	return n
}

// phrase is a choice of candidate for each of a board's first words.
type phrase struct {
	words  [][]game.Letter
	chance float64
	listed bool
}

// Likeliest returns the n likeliest ways to fill the board.
func (b *Belief) Likeliest(n int) []game.Candidate {
	phrases := []phrase{{chance: 1, listed: true}}
	for _, candidates := range b.Words {
		var longer []phrase
		best := likeliestWords(candidates, n)
		for i, p := range phrases {
			// A pair's chance is beaten by those of the (i+1)·(j+1) − 1 pairs ranked above it in both.
			for _, c := range best[:min(len(best), n/(i+1))] {
				longer = append(longer, phrase{append(slices.Clip(p.words), c.Letters), p.chance * c.Chance, p.listed && c.Listed})
			}
		}
		slices.SortStableFunc(longer, func(a, b phrase) int { return cmp.Compare(b.chance, a.chance) })
		phrases = longer[:min(n, len(longer))]
	}
	likeliest := make([]game.Candidate, len(phrases))
	for i, p := range phrases {
		likeliest[i] = game.Candidate{Text: b.Board.Fill(p.words), Chance: p.chance, Listed: p.listed}
	}
	return likeliest
}

// likeliestWords returns the n candidates of highest chance, best first.
func likeliestWords(candidates wordmodel.Candidates, n int) wordmodel.Candidates {
	best := make(wordmodel.Candidates, 0, n+1)
	for i := range candidates {
		at := len(best)
		for at > 0 && best[at-1].Chance < candidates[i].Chance {
			at--
		}
		if at < n && candidates[i].Chance > 0 {
			best = slices.Insert(best, at, candidates[i])
			best = best[:min(n, len(best))]
		}
	}
	return best
}
