package lstm

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// smallList returns 768 regular made-up words, which a network learns within a few updates.
func smallList(t testing.TB) *words.List {
	var entries []string
	for _, prefix := range []string{"", "un", "re", "over"} {
		for _, start := range []string{"b", "pl", "st", "m", "tr", "c"} {
			for _, end := range []string{"ack", "ill", "ump", "ash", "ort", "ent", "ow", "ar"} {
				for _, suffix := range []string{"", "s", "ed", "ing"} {
					entries = append(entries, prefix+start+end+suffix)
				}
			}
		}
	}
	list, err := words.New(game.English(), entries)
	require.NoError(t, err)
	return list
}
