package words

import (
	"slices"

	"github.com/hangman/hangman/internal/lexicon/holdout"
)

// Split separates the twentieth of the list that evaluation holds out. Which side a word falls on depends only on its
// spelling. Either side of a very short list may be empty.
func (l *List) Split() (train, heldOut *List) { return l.Partition(holdout.ForTesting) }

// Partition separates the words that choose picks from the rest. Each word keeps its weight, and each side keeps the
// entries, phrases and labels whose words are all on that side.
func (l *List) Partition(choose func(word string) bool) (rest, chosen *List) {
	rest, chosen = allocate(l.alphabet, l.Len(), len(l.letters)), allocate(l.alphabet, 0, 0)
	var text []byte
	for i := range l.Len() {
		text = l.appendText(text[:0], i)
		side := rest
		if choose(string(text)) {
			side = chosen
		}
		side.letters = append(side.letters, l.Word(i)...)
		side.endWord(l.weights[i])
	}
	for _, side := range []*List{rest, chosen} {
		side.language, side.filter = l.language, l.filter
		side.spellings, side.rows = l.spellings, l.rows
		side.phrases = slices.DeleteFunc(slices.Clone(l.phrases), func(p Phrase) bool { return !side.containsAll(p.Text) })
	}
	return rest.seal(), chosen.seal()
}
