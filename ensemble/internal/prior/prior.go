// Package prior says what is known about the secret before the board is seen.
//
// A [Prior] is a weighted mixture of sources of secrets. The language has its own sources: the known words (weighted by
// the list, by usage and by what people pick), made-up words, and the list's phrases. A call can add others, such as
// preferred words, or the secrets that a category or a clue points to. To add a source, implement [Source] and pass it
// with its weights to [Resolver.Resolve].
package prior

import (
	"math"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/internal/spelling/kneserney"
)

// Source is one way in which a setter picks secrets. It is safe for concurrent use.
type Source interface {
	// Fill gives a slot the source's secrets that fit it, each with its chance times the weight: see [Slot.Add].
	Fill(s *Slot, weight float64)
}

// Chance returns a secret's chance under a source. For a text with blanks, it is the sum over all the secrets that fit.
// Only the source of made-up words needs the Kneser-Ney models.
func Chance(source Source, secret Text, spelling *kneserney.Model) (chance float64) {
	const sampled = 2000 // made-up words, which stand for all that fit a text with blanks
	s := &Slot{Text: secret, Spelling: spelling, Size: sampled}
	source.Fill(s, 1)
	for _, word := range s.Words {
		chance += word.Weight
	}
	return chance
}

// Role is the part that a slot has in the secret.
type Role int

// The roles.
const (
	Alone    Role = iota // the secret's only word
	InPhrase             // one of its words
	Whole                // all its words at once
)

// Weights holds a source's weight in each role. The language's own sources of words weigh about 1 together.
type Weights [Whole + 1]float64

// Weighted is a source in a prior.
type Weighted struct {
	Source
	Weights
}

// Prior holds the weighted sources of secrets for one call.
type Prior struct {
	Kind     Kind               // as it was asked for
	Language *language.Language // whose words, links and rules go with the sources
	// Tilt, unless it is nil, multiplies the weight of every word, from any source.
	Tilt func(word []game.Letter) float64

	known      known
	own, added []Weighted // the language's sources, with the known words first, and the call's sources
	listedOnly bool       // made-up secrets are only for a board that no listed secret fits
	resolver   *Resolver
}

// How many words a slot holds. These were set by hand, and trade a little accuracy for time.
const (
	// mostInPhrase is about how many words a slot of a phrase keeps. It saves most of the time of a game's
	// first moves, when the rare words would hardly change a letter's chance.
	mostInPhrase = 2000
	// Enumerable is the largest number of candidate phrases that a belief lists in full. With more, it samples them.
	Enumerable = 160
)

// Fill gives the empty slot of a word its candidates from every source.
func (p *Prior) Fill(s *Slot) {
	open := (p.Language.List.Alphabet().All() &^ s.Guessed).Len()
	s.fewest = max(fewestMadeUp, open)
	s.Complete = math.Pow(float64(open), float64(s.Blanks())) <= float64(s.fewest)

	s.fillFrom(p.own)
	if s.Role == InPhrase && !p.Language.HasUsage() && len(s.Words) > mostInPhrase {
		s.thin(mostInPhrase)
	}
	s.fillFrom(p.added)
	if p.listedOnly && s.HasListed() {
		s.Words = slices.DeleteFunc(s.Words, candidate.Word.IsMadeUp)
		s.Complete = s.Role == Alone || len(s.Words) <= Enumerable
	}
}

// Phrases returns the whole secrets that the sources offer for a board, less any that are ruled out. If only is true,
// the secret must be one of these phrases, and must not be put together word by word.
func (p *Prior) Phrases(shown Text, guessed game.LetterSet, ruledOut func(candidate.Word) bool) (phrases candidate.Set, only bool) {
	s := &Slot{Text: shown, Guessed: guessed, Role: Whole}
	s.fillFrom(p.own)
	s.Words = slices.DeleteFunc(s.Words, ruledOut)
	only = p.listedOnly && len(s.Words) > 0
	s.fillFrom(p.added)
	return slices.DeleteFunc(s.Words, ruledOut), only
}
