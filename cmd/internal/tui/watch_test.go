package tui

import (
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
)

func watched(t *testing.T, strategy game.Strategy, secret string, lives int, opts WatchOptions) string {
	t.Helper()
	g, err := host.NewGame(game.English(), secret, host.Rules{Lives: lives})
	require.NoError(t, err)
	var out strings.Builder
	require.NoError(t, Watch(&out, strategy, g, opts))
	return out.String()
}

func TestWatchAWin(t *testing.T) {
	assert.Equal(t, ` #  guess  chance  stage      result  _ _   _ - 2
 1  a         50%  test       hit     a _   _ - 2
 2  b         50%  test       miss    a _   _ - 2
 3  c         50%  test       hit     a c   c - 2

Chance that the solver wins: 75% at the start
Assumes: a test

  +---+
  |   |
  |   O     Lives left: 5 of 6
  |         Wrong: b
  |
======

Won: ac c-2, in 3 guesses with 1 miss.
`, watched(t, inOrder{"zzz"}, "Ac C-2", 6, WatchOptions{}))
}

func TestWatchALossWithoutChances(t *testing.T) {
	assert.Equal(t, ` #  guess  chance  stage      result  _ _ _
 1  a           -  test       miss    _ _ _

  +---+
  |   |
  |   O     Lives left: 0 of 1
  |  /|\    Wrong: a
  |  / \
======

Lost: the secret was zoo.
`, watched(t, inOrder{}, "zoo", 1, WatchOptions{}))
}

func TestColourChangesNoText(t *testing.T) {
	coloured := watched(t, inOrder{}, "cad", 6, WatchOptions{Look: Look{Colour: true}})
	assert.Contains(t, coloured, "\x1b[")
	assert.Equal(t, watched(t, inOrder{}, "cad", 6, WatchOptions{}), ansi.Strip(coloured))
}

func TestPausedGameErasesEachGallowsButTheLast(t *testing.T) {
	out := watched(t, inOrder{}, "cab", 6, WatchOptions{Pause: time.Nanosecond})
	assert.Equal(t, 4, strings.Count(out, "Lives left"))
	assert.Equal(t, 3, strings.Count(out, ansi.CursorPreviousLine(7)+ansi.EraseScreenBelow))
}

func TestGallowsIsWholeOnlyWhenLost(t *testing.T) {
	letters := game.English().String()
	for lives := 1; lives <= len(letters); lives++ {
		before := -1
		for misses := 0; misses <= lives; misses++ {
			board, err := game.NewBoard(game.English(), "_", letters[:misses], lives)
			require.NoError(t, err)
			var drawn string
			for _, line := range picture(board, Look{}) {
				drawn += line[:min(len(line), pictureWidth)]
			}
			ink := len(strings.ReplaceAll(drawn, " ", ""))
			assert.Equal(t, misses == lives, strings.Contains(drawn, `/ \`), "%d of %d", misses, lives)
			if lives <= strokes {
				assert.Greater(t, ink, before, "miss %d of %d draws nothing", misses, lives)
			}
			before = ink
		}
	}
}

func TestEachMissPopsABalloon(t *testing.T) {
	for misses := range 9 {
		board, err := game.NewBoard(game.English(), "_", "abcdefgh"[:misses], 8)
		require.NoError(t, err)
		assert.Equal(t, 8-misses, strings.Count(strings.Join(picture(board, Look{Picture: Balloons}), ""), "O"))
	}
}
