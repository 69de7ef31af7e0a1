package simgames

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

func newTestStream(t *testing.T, entries ...string) *Stream {
	list, err := words.New(game.English(), entries)
	require.NoError(t, err)
	return NewStream(list, rand.New(rand.NewPCG(1, 0)))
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
	s, rng := newTestStream(t, "a", "cab", "banana", "zoo"), rand.New(rand.NewPCG(2, 0))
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
	s := newTestStream(t, "abcdefgh")
	const z = 25 // no random move picks a letter that no word has
	moves := make([]game.Letter, fewestGames)
	for i := range moves {
		moves[i] = z
	}
	s.Advance(moves, rand.New(rand.NewPCG(2, 0)))
	played := 0
	for _, b := range s.Deal(8 * fewestGames) {
		if b.Guessed.Has(z) {
			played++
		}
	}
	assert.InDelta(t, 1-exploration, float64(played)/fewestGames, 0.01)
}

func TestStreamKeepsOneGameForEachWordOfALongList(t *testing.T) {
	entries := make([]string, fewestGames+1000)
	for i := range entries {
		entries[i] = string([]rune{'a' + rune(i%26), 'a' + rune(i/26%26), 'a' + rune(i/26/26%26), 'a' + rune(i/26/26/26)})
	}
	var secrets []string
	for _, b := range newTestStream(t, entries...).Deal(8 * len(entries)) {
		secrets = append(secrets, game.English().Spell(b.Secret))
	}
	assert.False(t, slices.Equal(entries, secrets), "the order is random")
	assert.True(t, slices.Equal(slices.Sorted(slices.Values(entries)), slices.Sorted(slices.Values(secrets))))
}

func TestStreamResumesFromItsState(t *testing.T) {
	playOn := func(s *Stream) []Example {
		rng := rand.New(rand.NewPCG(2, 0))
		for range 10 {
			s.Advance(firstOpen(s.Deal(6*fewestGames)), rng)
		}
		return s.Deal(1000)
	}
	entries := []string{"cab", "banana", "zoo", "ox", "emu", "yak", "gnu"}
	first, second := newTestStream(t, entries...), newTestStream(t, entries...)
	require.NotEqual(t, playOn(first), second.Deal(1000))
	require.NotEqual(t, first.next, second.next)
	state, err := first.MarshalBinary()
	require.NoError(t, err)
	require.NoError(t, second.UnmarshalBinary(state))
	assert.Equal(t, playOn(first), playOn(second))

	assert.Error(t, second.UnmarshalBinary(state[:100]))
	assert.Error(t, second.UnmarshalBinary(state[:len(state)-1]))
	assert.Error(t, second.UnmarshalBinary(append(slices.Clone(state), 0)))
	assert.Error(t, newTestStream(t, "cab").UnmarshalBinary(state))
}
