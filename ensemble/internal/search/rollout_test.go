package search

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/game"
)

// equallyLikely returns a scenario for each of some words in a–z, with every letter hidden.
func equallyLikely(text string) []propose.Scenario {
	var scenarios []propose.Scenario
	words := strings.Fields(text)
	for _, word := range words {
		var fill []game.Letter
		for _, r := range word {
			fill = append(fill, game.Letter(r-'a'))
		}
		scenarios = append(scenarios, propose.Scenario{Fill: fill, Letters: game.SetOf(fill), Weight: 1 / float64(len(words))})
	}
	return scenarios
}

func TestDiscrepanciesFindWhatGreedyPlayLoses(t *testing.T) {
	r := newRollout(t.Context(), equallyLikely("acc add aee aff bgg hbh iib"))
	r.limit = Budget
	assert.InDelta(t, 6.0/7, r.play(r.stack, game.English().All(), 1, 0), 1e-9)
	assert.InDelta(t, 4.0/7, r.play(r.stack, game.English().All(), 1, 1), 1e-9)
}
