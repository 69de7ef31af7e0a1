package simgames

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

func newTestStream(t *testing.T, seed uint64, entries ...string) *Stream {
	list, err := words.New(game.English(), entries)
	require.NoError(t, err)
	return NewStream(list, rand.New(rand.NewPCG(seed, 0)))
}

// firstOpen plays every board's first unguessed letter.
func firstOpen(boards []Example) []game.Letter {
	moves := make([]game.Letter, len(boards))
	for i, b := range boards {
		for b.Guessed.Has(moves[i]) {
			moves[i]++
		}
	}
	return moves
}

func TestStreamDealsLiveBoardsWithTheirAnswers(t *testing.T) {
	s, rng := newTestStream(t, 1, "a", "cab", "banana", "zoo"), rand.New(rand.NewPCG(2, 0))
	mostMisses := 0
	for range 12 {
		boards, positions := s.Deal(100_000), 0
		for _, b := range boards {
			blanks := 0
			for i, l := range b.Secret {
				if !b.Guessed.Has(l) {
					l, blanks = game.Blank, blanks+1
				}
				if b.Pattern[i] != l {
					require.Fail(t, "the pattern does not show the secret", "%v", b)
				}
			}
			if blanks == 0 {
				require.Fail(t, "a solved board was dealt", "%v", b)
			}
			positions += len(b.Secret)
			mostMisses = max(mostMisses, (b.Guessed &^ game.SetOf(b.Secret)).Len())
		}
		require.InDelta(t, 100_000-3, positions, 3)
		s.Advance(firstOpen(boards), rng)
	}
	assert.Equal(t, streamLives-1, mostMisses)
}

func TestStreamPlaysTheLearnersMoves(t *testing.T) {
	s := newTestStream(t, 1, "abcdefgh")
	const z = 25 // no random move picks a letter that no word has
	moves := make([]game.Letter, liveGames)
	for i := range moves {
		moves[i] = z
	}
	s.Advance(moves, rand.New(rand.NewPCG(2, 0)))
	played := 0
	for _, b := range s.Deal(8 * liveGames) {
		if b.Guessed.Has(z) {
			played++
		}
	}
	assert.InDelta(t, 1-exploration, float64(played)/liveGames, 0.01)
}

func TestStreamResumesFromItsState(t *testing.T) {
	first, second := newTestStream(t, 1, "cab", "banana", "zoo"), newTestStream(t, 2, "cab", "banana", "zoo")
	require.NotEqual(t, first.Deal(100), second.Deal(100))
	state, err := first.MarshalBinary()
	require.NoError(t, err)
	require.NoError(t, second.UnmarshalBinary(state))
	assert.Equal(t, first.Deal(100), second.Deal(100))

	assert.Error(t, second.UnmarshalBinary(state[:100]))
	assert.Error(t, newTestStream(t, 1, "cab").UnmarshalBinary(state))
}
