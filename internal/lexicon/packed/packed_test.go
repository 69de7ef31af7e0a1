package packed

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
)

func sample(t *testing.T) []byte {
	t.Helper()
	alphabet, err := game.NewAlphabet("abrä")
	require.NoError(t, err)
	data, err := Encode("de", alphabet, map[string]int{"bär": 8, "bar": 0, "barbar": 16, "ab": 24})
	require.NoError(t, err)
	return data
}

func spellings(l List) []string {
	var words []string
	for i := range l.Weights {
		words = append(words, l.Alphabet.Spell(l.Letters[l.Starts[i]:l.Starts[i+1]]))
	}
	return words
}

func TestRoundTrip(t *testing.T) {
	list, err := Decode(sample(t))
	require.NoError(t, err)
	assert.Equal(t, "de", list.Code)
	assert.Equal(t, []string{"ab", "bar", "barbar", "bär"}, spellings(list))
	assert.Equal(t, []float32{0.125, 1, 0.25, 0.5}, list.Weights)
}

func TestAFileOpensGzippedOrNot(t *testing.T) {
	file := []byte("hangman-words 2 de abrä 2 5 c0ffee\n\x00\x00\x01\x58\x00\x01\x03\x02\x48")
	for _, data := range [][]byte{file, Zip(file)} {
		list, err := Read(fstest.MapFS{File: {Data: data}})
		require.NoError(t, err)
		assert.Equal(t, []string{"ab", "bär"}, spellings(list))
		assert.Equal(t, []float32{0.125, 0.5}, list.Weights)
	}
}

func TestEncodeRefusesWhatItCannotHold(t *testing.T) {
	for want, levels := range map[string]map[string]int{
		"not in the alphabet": {"é": 1},
		"has level 192":       {"a": 192},
		"must have from 1":    {strings.Repeat("a", game.MaxWordLength+1): 1},
	} {
		_, err := Encode("en", game.English(), levels)
		assert.ErrorContains(t, err, want)
	}
}

func TestDecodeNamesTheFault(t *testing.T) {
	data := sample(t)
	_, err := Decode([]byte("otter\n"))
	assert.ErrorContains(t, err, "not a packed word list")
	_, err = Decode(bytes.Replace(data, []byte(" 2 de"), []byte(" 3 de"), 1))
	assert.ErrorContains(t, err, "has format 3")
	for length := range data {
		_, err := Decode(data[:length])
		assert.Error(t, err, "cut to %d bytes", length)
	}
}

func TestDamageNeverGivesAMalformedList(t *testing.T) {
	data := sample(t)
	for at := range data {
		for value := range 256 {
			damaged := slices.Clone(data)
			damaged[at] = byte(value)
			list, err := Decode(damaged)
			if err != nil {
				continue
			}
			words := spellings(list)
			require.True(t, slices.IsSorted(words), "%q", words)
			require.Len(t, slices.Compact(words), len(list.Weights))
		}
	}
}
