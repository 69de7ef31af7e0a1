package propose

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/words"
)

// Preference is words and phrases that are likely, as a layer over the language.
type Preference struct {
	words, phrases phraseBook
	odds
}

// odds are the priors of all of a preference's secrets together, against 1 for the rest of the language. Higher ones
// win them a little sooner, and cost other secrets more misses. They were set by hand.
type odds struct {
	alone    float64 // of its words as the whole secret
	whole    float64 // of its phrases
	inPhrase float64 // of its words in any one slot of a phrase
}

var (
	preferredOdds = odds{alone: 1.5, whole: 1.5, inPhrase: 1.5}
	categoryOdds  = odds{alone: 3, whole: 1, inPhrase: 0.3}
)

// NewPreference returns the layer of a list in the proposer's alphabet.
func NewPreference(list *words.List) *Preference {
	single := make([]words.Phrase, list.Len())
	for i := range single {
		single[i] = words.Phrase{Text: list.Alphabet().Spell(list.Word(i)), Weight: list.Weight(i)}
	}
	return &Preference{newPhraseBook(list.Alphabet(), single), newPhraseBook(list.Alphabet(), list.Phrases()), preferredOdds}
}

// NewCategory returns the layer of a category's members.
func NewCategory(alphabet game.Alphabet, category *language.Category) *Preference {
	var single, phrases []words.Phrase
	for _, member := range category.Members {
		if len(readSpelling(alphabet, member.Text).shape) == 1 {
			single = append(single, member)
		} else {
			phrases = append(phrases, member)
		}
	}
	return &Preference{newPhraseBook(alphabet, single), newPhraseBook(alphabet, phrases), categoryOdds}
}

// wordsFor returns the preferred words that fit a slot, with their priors.
func (p *Preference) wordsFor(s *slot, inPhrase bool) (found candidate.Set) {
	odds := p.alone
	if inPhrase {
		odds = p.inPhrase
	}
	for _, word := range p.words[shape([]byte{byte(len(s.pattern))})] {
		if prior := odds * word.share; lexicon.Fits(word.letters, s.pattern, s.guessed) {
			found = append(found, candidate.Word{Letters: word.letters, Chance: prior, Weight: prior, Listed: true})
		}
	}
	return found
}
