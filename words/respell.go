package words

import (
	"io/fs"
	"maps"
	"slices"

	"github.com/hangman/hangman/game"
)

// Respelling says what one word of a list becomes in another alphabet: any number of words in that alphabet's
// lower-case letters, each with its weight. If changes is false, the word stays as it is, and the new alphabet must
// have all its letters.
type Respelling func(word []game.Letter, weight float32) (weights map[string]float32, changes bool)

// Respelled returns a copy of a built-in list in another alphabet, with each word converted by respell. The copy's
// [List.Folder] is the given folder. Respelled is meant for the solver, and is quick if few words change.
func (l *List) Respelled(folder fs.FS, alphabet game.Alphabet, respell Respelling) (*List, error) {
	stays, added := make([]bool, l.Len()), map[string]float32{}
	for i := range l.Len() {
		weights, changes := respell(l.Word(i), l.weights[i])
		stays[i] = !changes
		for text, weight := range weights {
			added[text] = max(added[text], weight)
		}
	}
	sorted := make([]weighted, 0, len(added))
	for _, text := range slices.Sorted(maps.Keys(added)) {
		sorted = append(sorted, newWeighted(text, added[text]))
	}
	merged := l.mergedWith(fromSorted(alphabet, sorted), stays)
	d := l.language
	d.Folder = folder
	return merged.in(d)
}

// mergedWith returns a list, in the other list's alphabet, of the other's words and each word i of l for which
// stays[i] is true. Both alphabets are in code point order, so the words stay sorted.
func (l *List) mergedWith(other *List, stays []bool) *List {
	var letterFor [game.MaxLetters]game.Letter
	for old := range l.alphabet.All().Letters() {
		letterFor[old], _ = other.alphabet.Letter(l.alphabet.Rune(old))
	}
	size := l.Len() + other.Len()
	merged := &List{
		alphabet: other.alphabet, letters: make([]game.Letter, 0, len(l.letters)+len(other.letters)),
		starts: make([]uint32, 1, size+1), weights: make([]float32, 0, size),
	}
	add := func(word []game.Letter, weight float32) {
		merged.letters = append(merged.letters, word...)
		merged.endWord(weight)
	}
	next := 0 // the index of the other list's next word
	var word []game.Letter
	for i := range l.Len() {
		if !stays[i] {
			continue
		}
		word = word[:0]
		for _, old := range l.Word(i) {
			word = append(word, letterFor[old])
		}
		weight := l.weights[i]
		for ; next < other.Len() && slices.Compare(other.Word(next), word) <= 0; next++ {
			if slices.Equal(other.Word(next), word) {
				weight = max(weight, other.weights[next])
			} else {
				add(other.Word(next), other.weights[next])
			}
		}
		add(word, weight)
	}
	for ; next < other.Len(); next++ {
		add(other.Word(next), other.weights[next])
	}
	return merged.seal()
}
