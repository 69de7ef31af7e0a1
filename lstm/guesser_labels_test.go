package lstm

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/simgames"
	"github.com/hangman/hangman/words"
)

func TestSoftLabelsHaveTheMeanOfTheSecrets(t *testing.T) {
	var entries []string
	for i := range 3 * mostLabelled {
		entries = append(entries, string([]rune{'a' + rune(i%26), 'z', 'a' + rune(i/26)}))
	}
	list, err := words.New(game.English(), entries)
	require.NoError(t, err)
	listed, z := lexicon.New(list), game.Letter(25)
	board := simgames.Example{Pattern: game.Pattern{game.Blank, z, game.Blank}, Guessed: game.SetOf([]game.Letter{z, 0})}

	var soft, hard [26]float64
	var l labels
	for i := range list.Len() {
		if board.Secret = list.Word(i); !lexicon.Fits(board.Secret, board.Pattern, board.Guessed) {
			continue
		}
		l.count(listed, board)
		require.Greater(t, l.at[2][board.Secret[2]], float32(0))
		require.Less(t, l.at[2][board.Secret[2]], float32(0.1))
		for letter := range soft {
			soft[letter] += float64(l.present[letter])
		}
		for letter := range game.SetOf(board.Secret).Letters() {
			hard[letter]++
		}
	}
	assert.InDeltaSlice(t, hard[:], soft[:], 0.01)
}
