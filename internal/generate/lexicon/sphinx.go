package main

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
)

// sphinxModel is a back-off trigram model. Its words are numbered.
type sphinxModel struct {
	words      []string
	chances    []float64 // of each word
	backOffs   []float64 // of each word as a context
	pairs      map[pair]float64
	triples    []triple
	start, end int32 // the marks around a sentence
}

// pair is a word and the one after it. The model holds the chance of the second, given the first.
type pair [2]int32

// triple is three words, and the chance of the last given the others.
type triple struct {
	words  [3]int32
	chance float64
}

// The layout of a trie model's file, which is little-endian. Each n-gram hangs under the n-gram without its
// first word, and so stores that word.
const (
	sphinxMagic = "Trie Language Model"
	// After the magic: the order in a byte, three uint32 counts, four unused bytes.
	headerBytes = len(sphinxMagic) + 1 + 3*4 + 4
	// Then three tables of float32: pair probabilities, pair back-offs, triple probabilities.
	tableBytes = 4 << indexBits
	// Then count+1 unigrams: float32 probability, float32 back-off, uint32 first child.
	unigramBytes = 12
	// Then count+1 packed pairs (word, back-off index, probability index, first child) and spare bytes.
	wordBits, indexBits, childBits = 17, 16, 21
	pairBits                       = wordBits + 2*indexBits + childBits
	spareBytes                     = 8
	// Then count+1 packed triples (word, probability index) and spare bytes; a uint32; the words between NULs.
	tripleBits = wordBits + indexBits
)

func readSphinx(path string) (*sphinxModel, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("%w (is pocketsphinx-en-us installed?)", err)
	}
	if len(file) < headerBytes || !strings.HasPrefix(string(file[:headerBytes]), sphinxMagic+"\x03") {
		return nil, fmt.Errorf("%s is not a trigram model in Sphinx's trie format", path)
	}
	count := func(order int) int { return int(binary.LittleEndian.Uint32(file[len(sphinxMagic)+1+4*(order-1):])) }
	pairChances := file[headerBytes:]
	tripleChances := pairChances[2*tableBytes:]
	unigrams := tripleChances[tableBytes:]
	pairs := unigrams[(count(1)+1)*unigramBytes:]
	triples := pairs[((count(2)+1)*pairBits+7)/8+spareBytes:]
	text := triples[((count(3)+1)*tripleBits+7)/8+spareBytes+4:]

	m := &sphinxModel{words: strings.Split(string(text), "\x00")[:count(1)], pairs: make(map[pair]float64, count(2))}
	m.start, m.end = m.number("<s>"), m.number("</s>")
	firstPair := func(word int32) int { return int(binary.LittleEndian.Uint32(unigrams[int(word)*unigramBytes+8:])) }
	firstTriple := func(pair int) int { return bitsAt(pairs, (pair+1)*pairBits-childBits, childBits) }
	for last := range int32(count(1)) {
		m.chances = append(m.chances, chanceAt(unigrams, int(last)*unigramBytes))
		m.backOffs = append(m.backOffs, chanceAt(unigrams, int(last)*unigramBytes+4))
		for p := firstPair(last); p < firstPair(last+1); p++ {
			middle := int32(bitsAt(pairs, p*pairBits, wordBits))
			m.pairs[pair{middle, last}] = chanceAt(pairChances, 4*bitsAt(pairs, p*pairBits+wordBits+indexBits, indexBits))
			for t := firstTriple(p); t < firstTriple(p+1); t++ {
				first := int32(bitsAt(triples, t*tripleBits, wordBits))
				chance := chanceAt(tripleChances, 4*bitsAt(triples, t*tripleBits+wordBits, indexBits))
				m.triples = append(m.triples, triple{[3]int32{first, middle, last}, chance})
			}
		}
	}
	if york := m.after(m.number("new"), m.number("york")); math.Abs(york-0.235) > 0.001 {
		return nil, fmt.Errorf("%s is not the expected model: P(york | new) is %.3f, not 0.235", path, york)
	}
	return m, nil
}

func (m *sphinxModel) number(word string) int32 { return int32(slices.Index(m.words, word)) }

// bitsAt reads a field of a packed array.
func bitsAt(packed []byte, offset, width int) int {
	return int(binary.LittleEndian.Uint64(packed[offset/8:]) >> (offset % 8) & (1<<width - 1))
}

// chanceAt reads a probability that is stored as its logarithm to base 1.0001.
func chanceAt(table []byte, offset int) float64 {
	logarithm := math.Float32frombits(binary.LittleEndian.Uint32(table[offset:]))
	return math.Exp(float64(logarithm) * math.Log(1.0001))
}
