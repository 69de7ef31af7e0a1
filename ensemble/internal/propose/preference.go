package propose

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/wordindex"
	"github.com/hangman/hangman/internal/wordmodel"
	"github.com/hangman/hangman/words"
)

// preferredOdds is the prior of all the preferred words together, against 1 for the rest of the language.
// Higher wins them a little sooner, and costs the other words more misses.
const preferredOdds = 1.5

// Preference is words and phrases that are likely, as a layer over the list in use.
type Preference struct {
	list    *words.List
	index   *wordindex.Index
	weight  float64 // of all its words
	phrases phraseBook
}

// NewPreference returns the layer of a list in the proposer's alphabet.
func NewPreference(list *words.List) *Preference {
	return &Preference{list, wordindex.New(list), wordmodel.TotalWeight(list), newPhraseBook(list)}
}

// words returns the preferred words that fit a pattern, with their priors.
func (p *Preference) words(pattern game.Pattern, guessed game.LetterSet) (found wordmodel.Candidates) {
	for _, i := range p.index.Matches(pattern, guessed) {
		prior := preferredOdds * p.list.Weight(int(i)) / p.weight
		found = append(found, wordmodel.Candidate{Letters: p.list.Word(int(i)), Chance: prior, Weight: prior, Listed: true})
	}
	return found
}
