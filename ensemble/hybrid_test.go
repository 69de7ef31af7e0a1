package ensemble

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/ngram"
	"github.com/hangman/hangman/simgames"
)

func TestTheSpellerMovesWeightOnlyAmongMadeUpWords(t *testing.T) {
	solver, err := New(Options{List: newList(t, english, everyNth(t, 0, 20)...)})
	require.NoError(t, err)
	player := solver.strategy.(*wordPlayer)
	query := ngram.Query{Pattern: game.Pattern{game.Blank, 0, game.Blank, game.Blank, game.Blank}, Guessed: 1, Listed: 0.2, Size: 3 * revised}
	before, after := player.model.Candidates(query), player.model.Candidates(query)
	changed, err := player.reviser.reweigh(after)
	require.NoError(t, err)
	require.True(t, changed)

	listed, total := 0, 0.0
	for i, c := range after {
		if total += c.Weight; c.Listed {
			listed++
			require.Equal(t, before[i], c)
		} else {
			require.NotEqual(t, before[i].Weight, c.Weight)
		}
	}
	assert.Positive(t, listed)
	assert.InDelta(t, 1, total, 1e-9)
}

// TestTheShippedNetworksHaveLearned plays held-out words. The margins are many times the noise.
func TestTheShippedNetworksHaveLearned(t *testing.T) {
	if testing.Short() {
		t.Skip("plays for some seconds")
	}
	base, err := New(Options{HoldOut: true, Secret: SecretUnlisted})
	require.NoError(t, err)
	secrets := heldOutSecrets(t, 200)
	play := func(name string) (wins int, stages map[string]int) {
		solver, err := base.With(name)
		require.NoError(t, err)
		outcomes, err := simgames.Play(context.Background(), solver, solver.Alphabet(), secrets, simgames.Options{})
		require.NoError(t, err)
		stages = map[string]int{}
		for _, o := range outcomes {
			if o.Won {
				wins++
			}
			for _, m := range o.Moves {
				stages[m.Stage]++
			}
		}
		return wins, stages
	}
	bigram, _ := play("bigram")
	guesser, _ := play("lstm")
	hybrid, stages := play("hybrid")
	assert.Greater(t, guesser, bigram+30)
	assert.Greater(t, hybrid, guesser+20)
	assert.Greater(t, stages["lstm"], len(secrets))
	assert.Greater(t, stages["ngram"], len(secrets))
}
