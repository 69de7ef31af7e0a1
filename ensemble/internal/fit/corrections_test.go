package main

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/floats"

	"github.com/hangman/hangman/ensemble/internal/odds"
	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/words"
)

func TestACorrectionMakesTheMeanChanceTrueForSecretsThatThePriorMisjudges(t *testing.T) {
	// Half of these are spelled like no word.
	secrets := strings.Fields("garden qzvxjk window xkqjvz mountain jvqzxw elephant zxjqvk pencil vqxzjw teacher kzqxvj")
	table := "game\tlang\tcategory\tsecret\tclue\n"
	for _, secret := range secrets {
		table += "a game\ten\tThings\t" + secret + "\t\n"
	}
	path := filepath.Join(t.TempDir(), "games.tsv")
	require.NoError(t, os.WriteFile(path, []byte(table), 0o600))
	corrections, err := fitCorrections(path, nil, rand.New(rand.NewPCG(1, 0)))
	require.NoError(t, err)
	require.Len(t, corrections, 1)

	list, err := words.Builtin()
	require.NoError(t, err)
	models, err := player.NewModels(list, "")
	require.NoError(t, err)
	moves := playToCorrect(models, nil, secrets)
	meanGap := func(correction odds.Correction) (gap float64) {
		for _, move := range moves {
			gap += odds.Sigmoid(move.offsets[1]+floats.Dot(correction[:], move.terms[1])) - float64(move.chosen)
		}
		return gap / float64(len(moves))
	}
	assert.Greater(t, meanGap(odds.Correction{}), 0.1)
	assert.InDelta(t, 0, meanGap(corrections["english"]), 0.05)
}
