package host

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
)

func TestDealAppliesHouseRules(t *testing.T) {
	rules := game.Rules{Given: "Abnz", Exclude: []string{"Bonana"}, WrongWords: []string{"bandra"}}
	dealer, err := NewDealer(game.English(), 3, rules)
	require.NoError(t, err)
	assert.Equal(t, []string{"bandra", "bonana"}, dealer.Excluded())

	g, err := dealer.Deal("banana")
	require.NoError(t, err)
	assert.Equal(t, "b_n__a", g.Board().Pattern())
	assert.Equal(t, game.Rules{Given: "abn", Exclude: []string{"bonana"}, WrongWords: []string{"bandra"}}, g.Board().Rules())
	assert.Equal(t, 2, g.Board().LivesLeft())

	for _, ruledOut := range dealer.Excluded() {
		_, err = dealer.Deal(ruledOut)
		assert.ErrorContains(t, err, "the secret itself")
	}
}

func TestBadHouseRules(t *testing.T) {
	for cause, rules := range map[string]game.Rules{
		"not in the alphabet": {Given: "ж"},
		"blank":               {Exclude: []string{"c_t"}},
		"none of the 2 lives": {WrongWords: []string{"cat", "dog"}},
	} {
		_, err := NewDealer(game.English(), 2, rules)
		assert.ErrorContains(t, err, cause)
	}
}
