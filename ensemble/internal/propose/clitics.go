package propose

import (
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/spelling/candidate"
)

// withClitics returns the words that a stem and one of the language's clitics make, such as "ocean's", for a
// slot with an apostrophe. None counts as listed.
func (b *Belief) withClitics(s *slot, size int) (derived candidate.Set) {
	alphabet := b.Board.Alphabet()
	apostrophe := lexicon.Apostrophe(alphabet)
	at := slices.Index(s.pattern, apostrophe)
	stem, ending := &slot{pattern: s.pattern[:at], guessed: s.guessed}, s.pattern[at+1:]
	for _, clitic := range b.Language.Clitics {
		letters := lexicon.Symbols(alphabet, clitic.Ending)
		if len(letters) != len(ending) || !lexicon.Fits(letters, ending, s.guessed) {
			continue
		}
		if stem.words == nil {
			b.addKnown(stem)
			stem.merge(b.makeUp(stem, size))
		}
		for _, w := range stem.words {
			w.Letters = slices.Concat(w.Letters, []game.Letter{apostrophe}, letters)
			w.Chance, w.Weight, w.Listed = w.Chance*clitic.Share, w.Weight*clitic.Share, false
			derived = append(derived, w)
		}
	}
	return derived
}
