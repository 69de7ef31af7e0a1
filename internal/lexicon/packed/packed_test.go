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
	"github.com/hangman/hangman/words"
)

func encode(t *testing.T, weights map[string]float32) ([]byte, error) {
	list, err := words.NewIn(languages.Folder("de"), languages.Find("de").Alphabet, weights)
	require.NoError(t, err)
	return packed.Encode("de", list)
}

func sample(t *testing.T) []byte {
	t.Helper()
	data, err := encode(t, map[string]float32{"bär": 0.5, "bar": 1, "barbar": 0.25, "ab": 0.125})
	require.NoError(t, err)
	return data
}

func spellings(l packed.List) []string {
	var words []string
	for i := range l.Weights {
		words = append(words, l.Alphabet.Spell(l.Letters[l.Starts[i]:l.Starts[i+1]]))
	}
	return words
}

func TestRoundTrip(t *testing.T) {
	list, err := packed.Decode(sample(t))
	require.NoError(t, err)
	assert.Equal(t, "de", list.Code)
	assert.Equal(t, []string{"ab", "bar", "barbar", "bär"}, spellings(list))
	assert.Equal(t, []float32{0.125, 1, 0.25, 0.5}, list.Weights)
}

func TestAFileOpensGzippedOrNot(t *testing.T) {
	file := []byte("hangman-words 2 de abrä 2 5 c0ffee\n\x00\x00\x01\x58\x00\x01\x03\x02\x48")
	for _, data := range [][]byte{file, packed.Zip(file)} {
		list, err := packed.Read(fstest.MapFS{packed.File: {Data: data}})
		require.NoError(t, err)
		assert.Equal(t, []string{"ab", "bär"}, spellings(list))
		assert.Equal(t, []float32{0.125, 0.5}, list.Weights)
	}
}

func TestEncodeRefusesAWeightThatItCannotHold(t *testing.T) {
	_, err := encode(t, map[string]float32{"a": packed.Weight(192)})
	assert.ErrorContains(t, err, "has level 192")
}

func TestDecodeNamesTheFault(t *testing.T) {
	data := sample(t)
	_, err := packed.Decode([]byte("otter\n"))
	assert.ErrorContains(t, err, "not a packed word list")
	_, err = packed.Decode(bytes.Replace(data, []byte(" 2 de"), []byte(" 3 de"), 1))
	assert.ErrorContains(t, err, "has format 3")
	for length := range data {
		_, err := packed.Decode(data[:length])
		assert.Error(t, err, "cut to %d bytes", length)
	}
}

func TestDamageNeverGivesAMalformedList(t *testing.T) {
	data := sample(t)
	for at := range data {
		for value := range 256 {
			damaged := slices.Clone(data)
			damaged[at] = byte(value)
			list, err := packed.Decode(damaged)
			if err != nil {
				continue
			}
			words := spellings(list)
			require.True(t, slices.IsSorted(words), "%q", words)
			require.Len(t, slices.Compact(words), len(list.Weights))
		}
	}
}
