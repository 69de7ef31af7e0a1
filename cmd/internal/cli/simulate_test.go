package cli

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/cmd/internal/match"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

func TestSimulateWritesTrueBoardsOfWordsThatAreNotHeldOut(t *testing.T) {
	code, stdout, stderr := runCommand(t, "", "simulate", "--train-set", writeList(t, madeUpWords()), "--games", "500", "--lives", "4")
	require.Equal(t, exitOK, code, stderr)
	var secrets []string
	var g *game.Game
	for _, line := range decodeLines[match.TrainingBoard](t, stdout) {
		if g == nil || g.Board().Over() != nil {
			var err error
			g, err = game.New(game.English(), line.Secret, 4)
			require.NoError(t, err)
			secrets = append(secrets, line.Secret)
		}
		guessed := strings.Split(strings.ReplaceAll(line.Pattern, "_", "")+line.Wrong, "")
		slices.Sort(guessed)
		require.Equal(t, match.TrainingBoard{
			Game: len(secrets), Pattern: g.Board().Pattern(), Guessed: strings.Join(slices.Compact(guessed), ""), Wrong: line.Wrong,
			Lives: 4, LivesLeft: 4 - len(line.Wrong), Secret: g.Secret(), Letter: line.Letter,
		}, line)
		require.Equal(t, g.Board().LivesLeft(), line.LivesLeft)
		_, err := g.Guess(game.Letter(line.Letter[0] - 'a'))
		require.NoError(t, err)
	}
	require.Len(t, secrets, 500)

	list, err := words.New(game.English(), madeUpWords())
	require.NoError(t, err)
	train, _ := list.Split()
	assert.ElementsMatch(t, spelled(train), secrets[:train.Len()])
	assert.Equal(t, secrets[:500-train.Len()], secrets[train.Len():])
}
