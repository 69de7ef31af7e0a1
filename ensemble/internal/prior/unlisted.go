package prior

import (
	"slices"

	"github.com/hangman/hangman/internal/spelling/candidate"
)

// unlisted is the source of a secret that the list lacks. If only listed words fit a slot, it offers the listed words.
type unlisted struct{ known known }

// Fill needs an empty slot.
func (u unlisted) Fill(s *Slot, weight float64) {
	query := candidate.Query{Pattern: s.Pattern, Guessed: s.Guessed, Size: max(s.Size, s.fewest)}
	words, prior := candidate.Unlisted(u.known.language.Lexicon, s.Spelling, query)
	if s.Complete { // the sample holds every unlisted word, so listed words need not stand in for any
		words = slices.DeleteFunc(words, func(w candidate.Word) bool { return w.Listed })
		for i := range words {
			words[i].Weight = words[i].Chance
		}
	}
	words.Scale(weight * prior)
	s.Words = slices.DeleteFunc(words, func(w candidate.Word) bool { return w.Weight == 0 })
	if len(s.Words) == 0 {
		u.known.Fill(s, weight)
	}
}
