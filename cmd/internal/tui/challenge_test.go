package tui

import (
	"context"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
)

// challengeOf deals the secrets in turn.
func challengeOf(lives int, secrets ...string) Match {
	deal := func(context.Context) (*game.Game, error) {
		secret := secrets[0]
		secrets = secrets[1:]
		return game.New(game.English(), secret, lives)
	}
	return Guess(GuessOptions{Deal: deal, Solver: inOrder{"cab"}.solve})
}

func TestChallengeDialogueEndsWithAReview(t *testing.T) {
	out, complaints, err := talk(challengeOf(6, "cad"), "Q", "q", "", "hint", "a", "cabs", "cab", "CAD")
	require.NoError(t, err)
	assert.Equal(t, []string{`"q" was guessed before`, "guess a letter or the whole word", `guess one letter or all 3, and "cabs" has 4`}, complaints)
	assert.Equal(t, 1, strings.Count(out, "Hint: the solver would guess a (50% to hit).\nChance that the solver wins: 75%\nAssumes: a test"))
	game, ending, _ := strings.Cut(out, "You won")
	assert.NotContains(t, game, "cad")
	assert.Equal(t, `: cad, in 4 guesses with 2 misses.
Alone, the solver wins it in 4 guesses with 1 miss.

#  board  you  chance        solver  chance
1  _ _ _  q    50%     miss  a       50%     hit
2  _ _ _  a    50%     hit   a       50%     hit   hint
3  _ a _  cab  25%     miss  b       50%     miss
4  _ a _  cad  -       hit   b       50%     miss
`, ending)
}

func TestEveryEndingGivesTheSecret(t *testing.T) {
	for answer, want := range map[string]string{
		"z":    "You lost: the secret was hint.\nAlone, the solver loses this one.",
		"quit": "The secret was hint.",
		"hint": "You won: hint, in 1 guess",
	} {
		out, _, err := talk(challengeOf(1, "hint"), answer)
		require.NoError(t, err)
		assert.Contains(t, out, want)
	}
}

func TestChallengeScreen(t *testing.T) {
	m := open(challengeOf(6, "cad", "be"))
	shows(t, m, "q", " _  _  _", "> q")
	shows(t, m, "enter", "q: miss", "Lives left: 5 of 6", "o p r s")
	shows(t, m, "enter", "guess a letter", "Lives left: 5 of 6")
	shows(t, m, "?", "the solver would guess a")
	shows(t, m, "c a b backspace d enter", "You won: cad", "+---+", "2  _ _ _  cad")
	shows(t, m, "r b enter", " b  _\n", "Lives left: 6 of 6")
	_, quit := press(m, "e enter q")
	assert.True(t, quit)
}

func TestALongReviewScrolls(t *testing.T) {
	const height = 7
	m := open(challengeOf(6, "z"))
	m.Update(tea.WindowSizeMsg{Width: 80, Height: height})
	shows(t, m, "a enter b enter c enter d enter e enter f enter", "You lost", "scroll")
	shows(t, m, strings.Repeat("down ", 20), "6  _")
	assert.Len(t, strings.Split(m.View().Content, "\n"), height)
}
