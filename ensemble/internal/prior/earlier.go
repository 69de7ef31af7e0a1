package prior

import "github.com/hangman/hangman/internal/lexicon"

// Earlier is a secret that the setter has had before, with its weight among the others.
type Earlier struct {
	Text
	Weight float64
}

// bookOf gives words and phrases each a weight of 1 to share, since the board shows which the secret is.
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

// Repeated returns the source of a setter who comes back to some different secrets, with the given odds.
func Repeated(different []Earlier, odds float64) Weighted {
	return Weighted{bookOf(different), Weights{Alone: odds, Whole: odds}}
}

// Spent returns a source that adds no secret, and multiplies the chances of some by a factor. It must come last.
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
