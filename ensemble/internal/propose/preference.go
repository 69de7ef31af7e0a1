package propose

import (
	"math"

	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/words"
)

// preferredOdds is the prior of all the preferred words together, against 1 for the rest of the language.
// Higher wins them a little sooner, and costs the other words more misses.
const preferredOdds = 1.5

// Preference is words and phrases that are likely, as a layer over the list in use.
type Preference struct {
	known   *lexicon.Lexicon
	weight  float64 // of all its words
	phrases phraseBook
}

// NewPreference returns the layer of a list in the proposer's alphabet.
func NewPreference(list *words.List) *Preference {
	p := &Preference{known: lexicon.New(list), phrases: newPhraseBook(list)}
	for i := range list.Len() {
		p.weight += list.Weight(i)
	}
	return p
}

// words returns the preferred words that fit a slot, with their priors.
func (p *Preference) words(s *slot) (found candidate.Set) {
	vocabulary := p.known.Vocabulary(len(s.pattern))
	for _, row := range vocabulary.Matches(s.pattern, s.guessed, math.MaxInt) {
		prior := preferredOdds * float64(vocabulary.Entries[row].ListWeight) / p.weight
		found = append(found, candidate.Word{Letters: vocabulary.Word(row), Chance: prior, Weight: prior, Listed: true})
	}
	return found
}
