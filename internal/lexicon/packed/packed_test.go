package packed_test

import (
	"bytes"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/lexicon/packed"
)

func sample() []byte {
	return packed.Encode("de", languages.Find("de").Alphabet, "c0ffee", map[string]int{"bär": 8, "bar": 0, "barbar": 16, "ab": 24})
}

func decode(data []byte) (packed.List, error) {
	return packed.Read(fstest.MapFS{packed.File: {Data: data}})
}

func spellings(l packed.List) []string {
	var words []string
	for i := range l.Weights {
		words = append(words, l.Alphabet.Spell(l.Letters[l.Starts[i]:l.Starts[i+1]]))
	}
	return words
}

func TestRoundTrip(t *testing.T) {
	list, err := decode(sample())
	require.NoError(t, err)
	assert.Equal(t, "de", list.Code)
	assert.Equal(t, []string{"ab", "bar", "barbar", "bär"}, spellings(list))
	assert.Equal(t, []float32{0.125, 1, 0.25, 0.5}, list.Weights)
}

func TestAFileOpensGzippedOrNot(t *testing.T) {
	file := []byte("hangman-words 2 de abrä 2 5 c0ffee\n\x00\x00\x01\x58\x00\x01\x03\x02\x48")
	for _, data := range [][]byte{file, packed.Zip(file)} {
		list, err := decode(data)
		require.NoError(t, err)
		assert.Equal(t, []string{"ab", "bär"}, spellings(list))
		assert.Equal(t, []float32{0.125, 0.5}, list.Weights)
	}
}

func TestALevelThatTheFileCannotHoldIsNoticed(t *testing.T) {
	_, err := decode(packed.Encode("de", languages.Find("de").Alphabet, "c0ffee", map[string]int{"a": 192}))
	assert.ErrorContains(t, err, "damaged")
}

func TestDecodeNamesTheFault(t *testing.T) {
	data := sample()
	_, err := decode([]byte("otter\n"))
	assert.ErrorContains(t, err, "not a packed word list")
	_, err = decode(bytes.Replace(data, []byte(" 2 de"), []byte(" 3 de"), 1))
	assert.ErrorContains(t, err, "has format 3")
	for length := range data {
		_, err := decode(data[:length])
		assert.Error(t, err, "cut to %d bytes", length)
	}
}

func TestDamageNeverGivesAMalformedList(t *testing.T) {
	data := sample()
	for at := range data {
		for value := range 256 {
			damaged := slices.Clone(data)
			damaged[at] = byte(value)
			list, err := decode(damaged)
			if err != nil {
				continue
			}
			words := spellings(list)
			require.True(t, slices.IsSorted(words), "%q", words)
			require.Len(t, slices.Compact(words), len(list.Weights))
		}
	}
}
