package lexicon

import (
	"encoding/binary"
	"slices"
)

// Source is a kind of n-gram, which says what its weights mean.
type Source byte

const (
	// RunningText is pairs and triples of words from running text. A weight is the chance that the other words follow
	// the first, less the part of that chance which shorter n-grams already give.
	RunningText Source = 's'
	// Collocations is set phrases and names, such as "kick the bucket". A weight is the phrase's chance among all
	// collocations.
	Collocations Source = 'c'
)

// MaxWords is the most words in an n-gram.
const MaxWords = 7

// Ngrams holds one source's n-grams for one sequence of word lengths. A word is given as its row in the [Vocabulary] of
// its length.
type Ngrams struct {
	followers int     // words after the first
	starts    []int32 // first word w begins the n-grams from starts[w] to starts[w+1]
	words     []int32 // the followers of each n-gram
	costs     []cost
}

// After returns the n-grams that begin with a word, as a half-open range of indices.
func (n *Ngrams) After(first int32) (from, to int) {
	if int(first)+1 >= len(n.starts) {
		return 0, 0
	}
	return int(n.starts[first]), int(n.starts[first+1])
}

// Followers returns the words of n-gram i after its first. Do not change them.
func (n *Ngrams) Followers(i int) []int32 { return n.words[i*n.followers:][:n.followers] }

// Weight returns the weight of n-gram i.
func (n *Ngrams) Weight(i int) float64 { return weights[n.costs[i]] }

func ngramBlock(source Source, lengths []int) string {
	name := []byte{byte(source)}
	for _, length := range lengths {
		name = append(name, byte(length))
	}
	return string(name)
}

// ngram is a row of a block.
type ngram struct {
	words []int32
	cost  cost
}

// encodeNgrams sorts n-grams and packs them into a block of four parts. The first is their count, as a uvarint. The
// second has a byte for each n-gram: how many leading words it shares with the previous n-gram. The third has each
// n-gram's cost. The fourth has each n-gram's remaining words as uvarints, with the first stored as its difference from
// the previous n-gram's word. Frequent words have low rows, so most words take one byte.
func encodeNgrams(ngrams []ngram) [][]byte {
	slices.SortFunc(ngrams, func(a, b ngram) int { return slices.Compare(a.words, b.words) })
	var sharedCounts, costs, rest []byte
	before := make([]int32, len(ngrams[0].words))
	for _, n := range ngrams {
		shared := 0
		for shared < len(before)-1 && n.words[shared] == before[shared] {
			shared++
		}
		sharedCounts, costs = append(sharedCounts, byte(shared)), append(costs, byte(n.cost))
		rest = binary.AppendUvarint(rest, uint64(n.words[shared]-before[shared]))
		for _, word := range n.words[shared+1:] {
			rest = binary.AppendUvarint(rest, uint64(word))
		}
		before = n.words
	}
	return [][]byte{binary.AppendUvarint(nil, uint64(len(ngrams))), sharedCounts, costs, rest}
}

func decodeNgrams(width int, block []byte) *Ngrams {
	next := func() int32 {
		value, size := binary.Uvarint(block)
		block = block[size:]
		return int32(value)
	}
	count := int(next())
	sharedCounts, costs := block[:count], block[count:2*count]
	block = block[2*count:]

	n := &Ngrams{followers: width - 1, words: make([]int32, 0, count*(width-1)), costs: make([]cost, count)}
	words := make([]int32, width)
	for i, shared := range sharedCounts {
		words[shared] += next()
		for at := int(shared) + 1; at < width; at++ {
			words[at] = next()
		}
		for len(n.starts) <= int(words[0]) {
			n.starts = append(n.starts, int32(i))
		}
		n.words = append(n.words, words[1:]...)
		n.costs[i] = cost(costs[i])
	}
	n.starts = append(n.starts, int32(count))
	return n
}
