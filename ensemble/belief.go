package ensemble

import (
	"cmp"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/ngram"
)

// belief is the candidates for each word of a board. The words of a phrase are taken as independent.
type belief struct {
	board    game.Board
	patterns []game.Pattern
	words    []ngram.Candidates
	letters  []game.Ranked
	entropy  float64 // the uncertainty about the whole secret, in nats
}

// weigh works out the entropy, and each letter's chance of being in any of the words.
func (b *belief) weigh() {
	chances := make([]float64, game.MaxLetters)
	b.entropy = 0
	for _, candidates := range b.words {
		b.entropy += candidates.Entropy()
		for l, chance := range candidates.LetterChances() {
			chances[l] += (1 - chances[l]) * chance
		}
	}
	b.letters = game.Rank(chances, b.board.Open())
}

// lead returns how much likelier the best letter is than the next.
func (b *belief) lead() float64 {
	if len(b.letters) == 1 {
		return 1
	}
	return b.letters[0].Score - b.letters[1].Score
}

// surelyListed reports whether the board is one word, and that is all but surely listed.
func (b *belief) surelyListed() bool {
	chance := 0.0
	for i := range b.words[0] {
		if c := &b.words[0][i]; c.Listed {
			chance += c.Chance
		}
	}
	return len(b.words) == 1 && chance > 0.99
}

// outlook returns the estimated chance of winning, without looking ahead.
func (b *belief) outlook() float64 {
	blanks := 0
	for _, pattern := range b.patterns {
		blanks += countBlanks(pattern)
	}
	return outlook(b.board.LivesLeft(), b.entropy, float64(blanks))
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

// likeliest returns the n likeliest ways to fill the board.
func (b *belief) likeliest(n int) []game.Candidate {
	phrases := []phrase{{chance: 1, listed: true}}
	for _, candidates := range b.words {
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
		likeliest[i] = game.Candidate{Text: b.board.Fill(p.words), Chance: p.chance, Listed: p.listed}
	}
	return likeliest
}

// likeliestWords returns the n candidates of highest chance, best first.
func likeliestWords(candidates ngram.Candidates, n int) ngram.Candidates {
	best := make(ngram.Candidates, 0, n+1)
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
