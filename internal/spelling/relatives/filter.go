package relatives

import (
	"math/rand/v2"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// letterHashes holds a random number for each position and letter. A word's hash is the sum of its letters' numbers
// (Zobrist, 1970), so trying another letter takes one addition.
var letterHashes = func() (hashes [maxEdited + 1][game.MaxLetters]uint64) {
	source := rand.NewPCG(1, 1)
	for position := range hashes {
		for l := range hashes[position] {
			hashes[position][l] = source.Uint64()
		}
	}
	return hashes
}()

// hashFrom returns what some letters add to a word's hash, if the first stands at the given position.
func hashFrom(letters []game.Letter, position int) (hash uint64) {
	for i, l := range letters {
		hash += letterHashes[position+i][l]
	}
	return hash
}

// filter is a Bloom filter of listed words, with each word's bits in one block. It takes about one
// unlisted word in 10,000 for a listed one, which is only a little noise in the evidence.
type filter []uint64

// newFilter returns a filter of the listed words of up to the given length.
func newFilter(list *words.List, longest int) filter {
	size := 1
	for i := range list.Len() {
		if len(list.Word(i)) <= longest {
			size++
		}
	}
	f := make(filter, size)
	for i := range list.Len() {
		if word := list.Word(i); len(word) <= longest {
			hash := hashFrom(word, 0)
			*f.block(hash) |= bitsOf(hash)
		}
	}
	return f
}

func (f filter) block(hash uint64) *uint64 { return &f[(hash>>32)*uint64(len(f))>>32] }

func bitsOf(hash uint64) uint64 {
	return 1<<(hash&63) | 1<<(hash>>6&63) | 1<<(hash>>12&63) | 1<<(hash>>18&63) | 1<<(hash>>24&63)
}

func (f filter) has(hash uint64) bool { return bitsOf(hash)&^*f.block(hash) == 0 }

// fillers returns a bit for each letter that makes a listed word at a position. rest is the hash of the other letters.
func (f filter) fillers(rest uint64, position, letters int) (found uint64) {
	for l, hash := range letterHashes[position][:letters] {
		if f.has(rest + hash) {
			found |= 1 << l
		}
	}
	return found
}
