package words

import (
	"crypto/sha256"
	"encoding/hex"
	"hash/fnv"
	"slices"
	"sort"
	"strings"

	"github.com/hangman/hangman/game"
)

// List is a sorted set of words in one alphabet, each with a weight. It is immutable.
type List struct {
	alphabet game.Alphabet
	letters  []game.Letter // the words end to end
	starts   []uint32      // word i is letters[starts[i]:starts[i+1]]
	weights  []float32
	hash     string
}

// New makes a list of equally likely words.
func New(alphabet game.Alphabet, entries []string) (*List, error) {
	entries = slices.Compact(slices.Sorted(slices.Values(entries)))
	sum := sha256.Sum256([]byte(strings.Join(entries, "\n") + "\n"))
	l := &List{alphabet: alphabet, starts: []uint32{0}, hash: hex.EncodeToString(sum[:])}
	for _, e := range entries {
		for _, r := range e {
			letter, _ := alphabet.Letter(r)
			l.letters = append(l.letters, letter)
		}
		l.starts = append(l.starts, uint32(len(l.letters)))
		l.weights = append(l.weights, 1)
	}
	return l, nil
}

// Alphabet returns the letters that the words are spelled with.
func (l *List) Alphabet() game.Alphabet { return l.alphabet }

// Len returns the number of words.
func (l *List) Len() int { return len(l.weights) }

// Word returns the letters of word i. Do not change them.
func (l *List) Word(i int) []game.Letter {
	return l.letters[l.starts[i]:l.starts[i+1]:l.starts[i+1]]
}

// Weight says how likely word i is as a secret, relative to the other listed words. It is positive.
func (l *List) Weight(i int) float64 { return float64(l.weights[i]) }

// Contains reports whether the word is listed.
func (l *List) Contains(word []game.Letter) bool {
	_, found := sort.Find(l.Len(), func(i int) int { return slices.Compare(word, l.Word(i)) })
	return found
}

// Hash identifies the words: the SHA-256, in hex, of their sorted UTF-8 spellings, each followed by a
// newline. Weights do not count.
func (l *List) Hash() string { return l.hash }

// Split separates the twentieth of the list that evaluation holds out. A word's side depends on its
// spelling alone.
func (l *List) Split() (train, heldOut *List) { return l.split("held-out", 20) }

// InnerSplit separates a fiftieth of the list for validation, independently of [List.Split].
func (l *List) InnerSplit() (learn, validation *List) { return l.split("validation", 50) }

func (l *List) split(salt string, oneIn uint64) (most, rest *List) {
	var sides [2][]string
	for i := range l.Len() {
		w := l.alphabet.Spell(l.Word(i))
		h := fnv.New64a()
		h.Write([]byte(salt + ":" + w))
		x := h.Sum64()
		x = (x ^ x>>32) * 0x9e3779b97f4a7c15
		if (x>>32)%oneIn == 0 {
			sides[1] = append(sides[1], w)
		} else {
			sides[0] = append(sides[0], w)
		}
	}
	most, _ = New(l.alphabet, sides[0])
	rest, _ = New(l.alphabet, sides[1])
	return most, rest
}
