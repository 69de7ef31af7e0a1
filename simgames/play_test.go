package simgames_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/simgames"
)

type strategyFunc func(game.Board) (game.Guess, error)

func (f strategyFunc) Guess(board game.Board) (game.Guess, error) { return f(board) }

// alphabetical plays the first open letter, and ranks it second as look-ahead might.
func alphabetical(board game.Board) (game.Guess, error) {
	first := slices.Collect(board.Open().Letters())[0]
	return game.Guess{
		Letter: first, Stage: "abc", Chances: true,
		Letters: []game.Ranked{{Letter: 'z' - 'a', Score: 0.9}, {Letter: first, Score: 0.5}},
		Words:   []game.Candidate{{}}, WinChance: 0.25,
	}, nil
}

func TestPlayRecordsGamesInOrder(t *testing.T) {
	var progress []int
	outcomes, err := simgames.Play(t.Context(), strategyFunc(alphabetical), game.English(), []string{"B-b 2", "zoo", "cab"},
		simgames.Options{Lives: 2, Threads: 3, Progress: func(done int) { progress = append(progress, done) }})
	require.NoError(t, err)
	assert.Equal(t, []int{1, 2, 3}, progress)
	require.Len(t, outcomes, 3)
	assert.Equal(t, []bool{true, false, true}, []bool{outcomes[0].Won, outcomes[1].Won, outcomes[2].Won})
	assert.Equal(t, "b-b 2", outcomes[0].Secret)
	assert.Equal(t, []simgames.Move{
		{Letter: 0, Text: "a", Hit: false, Stage: "abc", Chance: new(0.5), WinChance: new(0.25), Pattern: "_-_ 2"},
		{Letter: 1, Text: "b", Hit: true, Stage: "abc", Chance: new(0.5), WinChance: new(0.25), Pattern: "_-_ 2"},
	}, outcomes[0].Moves)
	assert.Equal(t, "___", outcomes[1].Board.Pattern())
	assert.Len(t, outcomes[1].Moves, 2)
}

func TestPlayReturnsTheFirstGamesWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	outcomes, err := simgames.Play(ctx, strategyFunc(alphabetical), game.English(), []string{"a", "b", "c", "d"},
		simgames.Options{Threads: 1, Progress: func(done int) {
			if done == 2 {
				cancel()
			}
		}})
	assert.ErrorIs(t, err, context.Canceled)
	assert.Len(t, outcomes, 2)
}

func TestPlayStopsAtAnIllegalGuessOrSecret(t *testing.T) {
	stuck := strategyFunc(func(game.Board) (game.Guess, error) { return game.Guess{Letter: 0}, nil })
	_, err := simgames.Play(t.Context(), stuck, game.English(), []string{"cab"}, simgames.Options{})
	assert.ErrorContains(t, err, `secret "cab" at "_a_"`)
	_, err = simgames.Play(t.Context(), stuck, game.English(), []string{"жук"}, simgames.Options{})
	assert.ErrorContains(t, err, `secret "жук"`)
}

func TestPlayEachCancelsAGuessUnderWay(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	waiting := func(ctx context.Context, _ int, _ game.Board) (game.Guess, error) {
		cancel()
		<-ctx.Done()
		return game.Guess{}, errors.New("given up")
	}
	_, err := simgames.PlayEach(ctx, waiting, game.English(), []string{"cab"}, simgames.Options{})
	assert.Equal(t, context.Canceled, err)
}

func TestPlayEachTellsWhichGameItAsksAbout(t *testing.T) {
	byIndex := func(_ context.Context, index int, _ game.Board) (game.Guess, error) {
		return game.Guess{Letter: game.Letter(index)}, nil
	}
	outcomes, err := simgames.PlayEach(t.Context(), byIndex, game.English(), []string{"a", "b", "c"}, simgames.Options{Lives: 1, Threads: 2})
	require.NoError(t, err)
	assert.Equal(t, []bool{true, true, true}, []bool{outcomes[0].Won, outcomes[1].Won, outcomes[2].Won})
}

func TestReplayWithTheEndsShown(t *testing.T) {
	outcomes, err := simgames.Play(t.Context(), strategyFunc(alphabetical), game.English(), []string{"baca", "ox"}, simgames.Options{ShowEnds: true})
	require.NoError(t, err)
	var boards []string
	for board, move := range outcomes[0].Replay() {
		boards = append(boards, fmt.Sprintf("%s %d %t", board.Pattern(), board.LivesLeft(), move.Hit))
	}
	assert.Equal(t, []string{"b__a 6 true", "ba_a 6 false", "ba_a 5 true"}, boards)
	assert.True(t, outcomes[1].Won)
	assert.Empty(t, outcomes[1].Moves)
}
