package tui

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
)

// listening keeps the last call that it got.
type listening struct{ last *ensemble.Call }

func (s listening) GuessContext(_ context.Context, board game.Board, call ensemble.Call) (game.Guess, error) {
	*s.last = call
	return inOrder{"zzz"}.Guess(board)
}

func learning(last *ensemble.Call) KeepOptions {
	opts := testOptions(1)
	opts.Solver, opts.Learns, opts.Clue, opts.Earlier = listening{last}, true, "An article", []string{"first"}
	return opts
}

func TestEachGameIsToldTheSecretsOfThoseBefore(t *testing.T) {
	var call ensemble.Call
	m := open(Keep(learning(&call)))
	shows(t, m, "1 enter 1 enter", "Won: a", "r: new game")
	assert.Equal(t, ensemble.Call{Clue: "An article", Earlier: []string{"first"}}, call)

	shows(t, m, "r 3 enter n", "Lost", "r: tell the secret")
	assert.Equal(t, ensemble.Call{Earlier: []string{"first", "a"}}, call)

	shows(t, m, "r q _ enter", "What was your secret?", "the secret holds _")
	shows(t, m, "backspace u o enter", "How many letters?")
	shows(t, m, "3 enter n r enter 3 enter", "Guess 1")
	assert.Equal(t, []string{"first", "a", "quo"}, call.Earlier, "the last secret was kept back")
}

func TestAPersonGoesOnLineByLineButAScriptDoesNot(t *testing.T) {
	var call ensemble.Call
	opts := learning(&call)
	out, _, err := talk(Keep(opts), "3", "no", "Fox", "1", "1")
	require.NoError(t, err)
	assert.Contains(t, out, "What was your secret?")
	assert.Equal(t, []string{"first", "Fox"}, call.Earlier)

	opts.Scripted = true
	out, _, err = talk(Keep(opts), "3", "no", "Fox")
	require.NoError(t, err)
	assert.NotContains(t, out, "What was your secret?")
}

func TestOnlyTheLatestSecretsAreKept(t *testing.T) {
	r := &round{KeepOptions: KeepOptions{Learns: true, Earlier: strings.Fields("oldest" + strings.Repeat(" old", ensemble.MaxEarlier-1))}}
	r.remember("new")
	require.Len(t, r.Earlier, ensemble.MaxEarlier)
	assert.Equal(t, []string{"old", "new"}, []string{r.Earlier[0], r.Earlier[ensemble.MaxEarlier-1]})
}
