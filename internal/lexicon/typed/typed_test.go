package typed_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon/typed"
	"github.com/hangman/hangman/words"
)

func TestTheListSettlesHyphens(t *testing.T) {
	list, err := words.New(game.English(), strings.Fields("a an b hang hangman known n on ray thunderstorm well x yo"))
	require.NoError(t, err)
	for pattern, want := range map[string]string{
		"Well-Known":   "well-known",
		"x-ray":        "x-ray",
		"yo-yo":        "yo-yo",
		"hang-on":      "hang-on",
		"hang-an":      "hang_an",
		"thu-der-torm": "thu_der_torm",
		"b-n-n":        "b_n_n",
		"well-kn-wn":   "well_kn_wn",
		"-ell":         "_ell",
		"well-kn_wn":   "well-kn_wn",
	} {
		board, err := typed.Board(list, pattern, "", game.DefaultLives, game.Rules{})
		require.NoError(t, err)
		assert.Equal(t, want, board.Pattern(), pattern)
	}
}
