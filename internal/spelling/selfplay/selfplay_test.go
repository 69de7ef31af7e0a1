package selfplay

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hangman/hangman/game"
)

func TestAGameEndsWhenTheWordIsSolvedOrTheLivesAreGone(t *testing.T) {
	boards := func(secret ...game.Letter) (shown []game.Pattern) {
		Word(secret, func(pattern game.Pattern, guessed game.LetterSet) game.Letter {
			shown = append(shown, pattern)
			return game.Letter(guessed.Len()) // a, b, c and so on
		})
		return shown
	}
	const blank = game.Blank
	assert.Equal(t, []game.Pattern{{blank, blank, blank}, {0, blank, 0}, {0, blank, 0}}, boards(0, 2, 0))
	assert.Len(t, boards(0, 25), 1+game.DefaultLives)
}
