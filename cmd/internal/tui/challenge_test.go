package tui

import (
	"context"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/words"
)

// knowing plays as its solver does, and knows the words of a real one.
type knowing struct {
	*ensemble.Solver
	player host.Solver
}

func (s knowing) GuessContext(ctx context.Context, board game.Board, call ensemble.Call) (game.Guess, error) {
	return s.player.GuessContext(ctx, board, call)
}

// seriesOf deals the secrets in turn: as a list that is played through, or else without end.
func seriesOf(t *testing.T, isList bool, lives int, secrets ...string) Match {
	t.Helper()
	file := "word,level,clue\n"
	for _, secret := range secrets {
		file += secret + ",normal,not \x1bquite " + secret[:1] + "\n"
	}
	list, err := words.Read(strings.NewReader(file), "list", words.Options{Alphabet: game.English()})
	require.NoError(t, err)
	solver, err := ensemble.New(ensemble.Options{Strategy: "bigram", List: list})
	require.NoError(t, err)
	setter := host.NewSetter(knowing{solver, inOrder{"cab"}})
	order := host.Order{Rules: host.Rules{Lives: lives}}
	if isList {
		order.List = list
	}
	for ; ; order.Seed++ { // until one gives the secrets in this order
		all, err := setter.All(order)
		require.NoError(t, err)
		require.Len(t, all, len(secrets))
		if slices.EqualFunc(all, secrets, func(s host.Secret, word string) bool { return s.Word == word }) {
			break
		}
	}
	series, err := setter.NewSeries(order)
	require.NoError(t, err)
	return Guess(series, Look{})
}

func TestAListIsPlayedThroughWithAScore(t *testing.T) {
	listOf := func() Match { return seriesOf(t, true, 1, "cad", "be", "ox") }
	out, complaints, err := talk(listOf(), "clue", "reveal", "+", "reveal", "d", "z", "ox", "left over")
	require.NoError(t, err)
	assert.Equal(t, []string{"only one letter is left, and that is yours to find"}, complaints)
	for _, line := range []string{
		`Clue: not \x1bquite c`, "a: revealed", "Score: 1 of 1 won, with 0 misses and 2 letters revealed. 2 to go.", "Word 2 of 3",
		"Still fitting: cab (25%, made up)", "Score: 2 of 3 won, with 1 miss and 2 letters revealed. That was the whole list.",
	} {
		assert.Contains(t, out, line+"\n")
	}

	_, _, err = talk(listOf(), "cad")
	assert.NoError(t, err, "the input may end between two words")
	_, _, err = talk(listOf(), "cad", "b")
	assert.ErrorIs(t, err, ErrInput)

	m := open(listOf())
	shows(t, m, "! + a enter d enter", "You won: cad", "r: next word")
	shows(t, m, "r z enter r o x enter r", "That was the whole list")
}

func TestChallengeDialogueEndsWithAReview(t *testing.T) {
	out, complaints, err := talk(seriesOf(t, false, 6, "cad"), "Q", "q", "", "hint", "a", "cabs", "cab", "CAD")
	require.NoError(t, err)
	assert.Equal(t, []string{"q was tried before", "guess one letter, or the whole secret (3 letters)", "guess one letter, or the whole secret (3 letters)"}, complaints)
	assert.Equal(t, 1, strings.Count(out, "Hint: the solver would guess a (50% to hit).\nChance that the solver wins: 75%\nAssumes: a test"))
	game, ending, _ := strings.Cut(out, "You won")
	assert.NotContains(t, game, "cad")
	assert.Equal(t, `: cad, in 4 guesses with 2 misses.
Alone, the solver wins it in 4 guesses with 1 miss.

#  board  you  chance        solver  chance        yours was
1  _ _ _  q    50%     miss  a       50%     hit   unlucky
2  _ _ _  a    50%     hit   a       50%     hit   best       hint
3  _ a _  cab  25%     miss  b       50%     miss  poor
4  _ a _  cad  -       hit   b       50%     miss  lucky
`, ending)
}

func TestEveryEndingGivesTheSecret(t *testing.T) {
	for answer, want := range map[string]string{
		"z":    "You lost: the secret was hint.\nStill fitting: cab (25%, made up)\nThe secret was not among the solver's 100 likeliest; 0 known words fitted.\nAlone, the solver loses this one.",
		"quit": "The secret was hint.",
		"hint": "You won: hint, in 1 guess",
	} {
		out, _, err := talk(seriesOf(t, false, 1, "hint"), answer)
		require.NoError(t, err)
		assert.Contains(t, out, want)
	}
}

func TestChallengeScreen(t *testing.T) {
	m := open(seriesOf(t, false, 6, "cad", "be"))
	shows(t, m, "q", " _  _  _", "> q")
	shows(t, m, "enter", "q: miss", "Lives left: 5 of 6", "o p r s")
	shows(t, m, "enter", "guess one letter", "Lives left: 5 of 6")
	shows(t, m, "?", "the solver would guess a")
	shows(t, m, "c a b backspace d enter", "You won: cad", "+---+", "2  _ _ _  cad")
	shows(t, m, "r b enter", " b  _\n", "Lives left: 6 of 6")
	_, quit := press(m, "e enter q")
	assert.True(t, quit)
}

func TestALongReviewScrolls(t *testing.T) {
	const height = 7
	m := open(seriesOf(t, false, 6, "z"))
	m.Update(tea.WindowSizeMsg{Width: 80, Height: height})
	shows(t, m, "a enter b enter c enter d enter e enter f enter", "You lost", "scroll")
	shows(t, m, strings.Repeat("down ", 20), "6  _")
	assert.Len(t, strings.Split(m.View().Content, "\n"), height)
}
