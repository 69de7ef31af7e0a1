package prior

import "github.com/hangman/hangman/internal/lexicon"

// Earlier is a secret that the setter has used before, with its weight among the earlier secrets.
type Earlier struct {
	Text
	Weight float64
}

// bookOf makes the single words' shares sum to 1, and the phrases' shares too, since the board shows whether the secret
// is a word or a phrase.
func bookOf(different []Earlier) book {
	totals, b := map[bool]float64{}, book{}
	for _, secret := range different {
		totals[secret.IsPhrase()] += secret.Weight
	}
	for _, secret := range different {
		b[secret.Shape] = append(b[secret.Shape], bookEntry{secret.Pattern, secret.Weight / totals[secret.IsPhrase()]})
	}
	return b
}

// Repeated returns the source for a setter who repeats earlier secrets, with the given odds of a repeat. The secrets
// must be distinct.
func Repeated(different []Earlier, odds float64) Weighted {
	return Weighted{bookOf(different), Weights{Alone: odds, Whole: odds}}
}

// Spent returns a source that adds no secret, but multiplies the chances of the given earlier secrets by a factor. It
// must come last among a prior's sources.
func Spent(different []Earlier, factor float64) Weighted {
	return Weighted{spent(bookOf(different)), Weights{Alone: factor, Whole: factor}}
}

type spent book

func (b spent) Fill(s *Slot, factor float64) {
	var fitting []bookEntry
	for _, entry := range b[s.Shape] {
		if lexicon.Fits(entry.letters, s.Pattern, s.Guessed) {
			fitting = append(fitting, entry)
		}
	}
	if fitting == nil {
		return
	}
	find := s.finder()
	for _, entry := range fitting {
		if at, found := find(entry.letters); found {
			s.Words[at].Chance *= factor
			s.Words[at].Weight *= factor
		}
	}
}
