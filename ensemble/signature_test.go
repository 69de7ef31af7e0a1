package ensemble

import (
	"fmt"
	"hash/crc32"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/simgames"
)

// TestSignature pins every move of the count-based strategies and of hybrid in some games, to show that a
// change left play alone. A commit that means to change play renews these, and gives its paired result.
func TestSignature(t *testing.T) {
	skipUnlessAMD64(t)
	list, secrets := newList(t, aToZ, everyNth(t, 0, 50)...), everyNth(t, 25, 2825)
	for name, want := range map[string]string{
		"bigram":   "1062 moves, cad25f5e",
		"context":  "1050 moves, 82e527ce",
		"weighted": "1027 moves, 4fceb65c",
		"em":       "1029 moves, 64cf617c",
		"ngram":    "934 moves, fe08eef3",
		"hybrid":   "937 moves, f13466bc",
		// A checkpoint of format 1 has no ranker.
		"hybrid without a ranker": "940 moves, a820a379",
	} {
		options := Options{List: list}
		var noRanker bool
		if options.Strategy, noRanker = strings.CutSuffix(name, " without a ranker"); noRanker {
			options.Networks = builtinWithout(t, "ranker.")
		}
		solver, err := New(options)
		require.NoError(t, err)
		assert.Equal(t, want, signatureOf(play(t, solver, Call{}, secrets...)), name)
	}
}

// signatureOf returns a checksum of every move of some games.
func signatureOf(outcomes []simgames.Outcome) string {
	var moves []byte
	for _, o := range outcomes {
		for _, m := range o.Moves {
			moves = append(moves, byte(m.Letter))
		}
	}
	return fmt.Sprintf("%d moves, %08x", len(moves), crc32.ChecksumIEEE(moves))
}
