package words_test

import (
	"bytes"
	"compress/gzip"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"

	"github.com/hangman/hangman/words"
)

// weights maps each word of a list to its weight.
type weights map[string]float64

func weightsOf(list *words.List) weights {
	all := weights{}
	for i := range list.Len() {
		all[list.Alphabet().Spell(list.Word(i))] = list.Weight(i)
	}
	return all
}

// dictionary is all that a solver takes from a list. It leaves out the entries, which keep the file's order and capitals.
type dictionary struct {
	letters, hash string
	weights       weights
	phrases       []words.Phrase
	labels        []words.Label
	spellings     map[string]string
}

func dictionaryOf(list *words.List) dictionary {
	spellings := map[string]string{}
	for entry := range list.Entries() {
		spellings[entry.Secret] = list.Spelling(entry.Secret)
	}
	return dictionary{list.Alphabet().String(), list.Hash(), weightsOf(list), list.Phrases(), list.Labels(), spellings}
}

// equal gives each of the space-separated words the weight 1.
func equal(text string) weights {
	all := weights{}
	for word := range strings.FieldsSeq(text) {
		all[word] = 1
	}
	return all
}

func mustRead(t require.TestingT, name, text string) (list *words.List, warning string) {
	list, err := words.Read(strings.NewReader(text), name, words.Options{Warn: func(line string) {
		require.Empty(t, warning, "a second warning")
		warning = line
	}})
	require.NoError(t, err)
	return list, warning
}

func encode(t testing.TB, e encoding.Encoding, text string) string {
	encoded, err := e.NewEncoder().String(text)
	require.NoError(t, err)
	return encoded
}

func zip(t testing.TB, text string) string {
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	_, err := w.Write([]byte(text))
	require.NoError(t, err)
	require.NoError(t, w.Close())
	return zipped.String()
}
