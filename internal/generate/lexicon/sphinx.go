package main

import (
	"encoding/binary"
	"fmt"
	"math"
	"strings"
)

// sphinxModel is a back-off trigram model.
type sphinxModel struct {
	chances  map[string]float64    // of each word
	backOffs map[string]float64    // of each word as a context
	pairs    map[[2]string]float64 // the chance of the second word, given the first
	triples  map[[3]string]float64 // the chance of the last word, given the others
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
	file, err := readSource(path, "pocketsphinx-en-us")
	if err != nil {
		return nil, err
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

	words := strings.Split(string(text), "\x00")[:count(1)]
	m := &sphinxModel{map[string]float64{}, map[string]float64{}, map[[2]string]float64{}, map[[3]string]float64{}}
	firstPair := func(word int) int { return int(binary.LittleEndian.Uint32(unigrams[word*unigramBytes+8:])) }
	firstTriple := func(pair int) int { return bitsAt(pairs, (pair+1)*pairBits-childBits, childBits) }
	for w, last := range words {
		m.chances[last] = chanceAt(unigrams, w*unigramBytes)
		m.backOffs[last] = chanceAt(unigrams, w*unigramBytes+4)
		for p := firstPair(w); p < firstPair(w+1); p++ {
			middle := words[bitsAt(pairs, p*pairBits, wordBits)]
			m.pairs[[2]string{middle, last}] = chanceAt(pairChances, 4*bitsAt(pairs, p*pairBits+wordBits+indexBits, indexBits))
			for t := firstTriple(p); t < firstTriple(p+1); t++ {
				first := words[bitsAt(triples, t*tripleBits, wordBits)]
				m.triples[[3]string{first, middle, last}] = chanceAt(tripleChances, 4*bitsAt(triples, t*tripleBits+wordBits, indexBits))
			}
		}
	}
	if york := m.after("new", "york"); math.Abs(york-0.235) > 0.001 {
		return nil, fmt.Errorf("%s is not the expected model: P(york | new) is %.3f, not 0.235", path, york)
	}
	return m, nil
}

// bitsAt reads a field of a packed array.
func bitsAt(packed []byte, offset, width int) int {
	return int(binary.LittleEndian.Uint64(packed[offset/8:]) >> (offset % 8) & (1<<width - 1))
}

// chanceAt reads a probability that is stored as its logarithm to base 1.0001.
func chanceAt(table []byte, offset int) float64 {
	logarithm := math.Float32frombits(binary.LittleEndian.Uint32(table[offset:]))
	return math.Exp(float64(logarithm) * math.Log(1.0001))
}
