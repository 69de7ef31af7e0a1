package prior

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/words"
)

// book is a source that lists its secrets explicitly, indexed by their shape.
type book map[Shape][]bookEntry

type bookEntry struct {
	letters game.Pattern
	share   float64 // of the weight of all the entries
}

// tally sums the weights of each text, and keeps the texts in the order in which they were first added.
type tally struct {
	texts   []Text
	weights []float64
	places  map[string]int
	total   float64
}

func (t *tally) add(text Text, weight float64) {
	if t.places == nil {
		t.places = map[string]int{}
	}
	key := string(text.Shape) + "\xff" + string(text.Pattern)
	at, known := t.places[key]
	if !known {
		at, t.places[key] = len(t.texts), len(t.texts)
		t.texts, t.weights = append(t.texts, text), append(t.weights, 0)
	}
	t.weights[at] += weight
	t.total += weight
}

// book returns the texts, each with its share of a total.
func (t *tally) book(total float64) book {
	b := book{}
	for i, text := range t.texts {
		b[text.Shape] = append(b[text.Shape], bookEntry{text.Pattern, t.weights[i] / total})
	}
	return b
}

func newBook(alphabet game.Alphabet, secrets []words.Phrase) book {
	var all tally
	for _, secret := range secrets {
		all.add(ReadText(alphabet, secret.Text), secret.Weight)
	}
	return all.book(all.total)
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

// The weights of preferred secrets, set by hand. Higher weights find a preferred secret a little sooner, and cost more
// misses on any other secret.
var (
	preferredWords   = Weights{Alone: 1.5, InPhrase: 1.5}
	preferredPhrases = Weights{Whole: 1.5}
)

// Preferred returns the sources of a list of likely words and phrases.
func Preferred(list *words.List) []Weighted {
	alphabet, single := list.Alphabet(), make([]words.Phrase, list.Len())
	for i := range single {
		single[i] = words.Phrase{Text: alphabet.Spell(list.Word(i)), Weight: list.Weight(i)}
	}
	return []Weighted{{newBook(alphabet, single), preferredWords}, {newBook(alphabet, list.Phrases()), preferredPhrases}}
}
