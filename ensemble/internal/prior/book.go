package prior

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/words"
)

// book is a source that holds its secrets one by one, by their shape.
type book map[Shape][]bookEntry

type bookEntry struct {
	letters game.Pattern
	share   float64 // of the weight of all the entries
}

func newBook(alphabet game.Alphabet, secrets []words.Phrase) book {
	total := 0.0
	for _, secret := range secrets {
		total += secret.Weight
	}
	b := book{}
	for _, secret := range secrets {
		text := ReadText(alphabet, secret.Text)
		b[text.Shape] = append(b[text.Shape], bookEntry{text.Pattern, secret.Weight / total})
	}
	return b
}

func (b book) Fill(s *Slot, weight float64) {
	var found candidate.Set
	for _, entry := range b[s.Shape] {
		if lexicon.Fits(entry.letters, s.Pattern, s.Guessed) {
			chance := weight * entry.share
			found = append(found, candidate.Word{Letters: entry.letters, Chance: chance, Weight: chance, Listed: true})
		}
	}
	s.Add(found)
}

// Higher weights win a source's secrets a little sooner, and cost other secrets more misses. These were set by hand.
var (
	preferredWords   = Weights{Alone: 1.5, InPhrase: 1.5}
	preferredPhrases = Weights{Whole: 1.5}
	categoryWords    = Weights{Alone: 3, InPhrase: 0.3}
	categoryPhrases  = Weights{Whole: 1}
)

// Preferred returns the sources of a list of likely words and phrases.
func Preferred(list *words.List) []Weighted {
	alphabet, single := list.Alphabet(), make([]words.Phrase, list.Len())
	for i := range single {
		single[i] = words.Phrase{Text: alphabet.Spell(list.Word(i)), Weight: list.Weight(i)}
	}
	return []Weighted{{newBook(alphabet, single), preferredWords}, {newBook(alphabet, list.Phrases()), preferredPhrases}}
}

// Category returns the sources of a category's members.
func Category(alphabet game.Alphabet, members []words.Phrase) []Weighted {
	var single, phrases []words.Phrase
	for _, member := range members {
		if len(ReadText(alphabet, member.Text).Shape) == 1 {
			single = append(single, member)
		} else {
			phrases = append(phrases, member)
		}
	}
	return []Weighted{{newBook(alphabet, single), categoryWords}, {newBook(alphabet, phrases), categoryPhrases}}
}
