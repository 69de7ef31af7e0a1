package simgames

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/plumbing/parallel"
)

// Options say how [Play] plays. The zero value plays standard games on all cores.
type Options struct {
	Lives   int // the number of misses that loses a game; 0 means game.DefaultLives
	Threads int // games in play at once; 0 means one for each core
	// ShowEnds starts each game with the first and last letter of each word shown: see [game.Game.GiveEnds].
	ShowEnds bool
	// Progress, if set, is called after each game with the number of games finished. Calls never overlap.
	Progress func(done int)
}

// Play plays every secret, and returns the outcomes in the same order. The number of threads does not change them.
//
// An invalid secret, a strategy's error or an illegal guess stops the play. Cancelling ctx stops it too, with the error
// ctx.Err(). With any error, Play returns the outcomes up to the first unfinished game, so that slow games are not
// under-represented.
func Play(ctx context.Context, strategy game.Strategy, alphabet game.Alphabet, secrets []string, opts Options) ([]Outcome, error) {
	same := func(_ context.Context, _ int, board game.Board) (game.Guess, error) { return strategy.Guess(board) }
	return PlayEach(ctx, same, alphabet, secrets, opts)
}

// GuessFunc makes a move in one of several games. The index is that of the game's secret.
type GuessFunc func(ctx context.Context, index int, board game.Board) (game.Guess, error)

// PlayEach is [Play] for a player that needs to know which game it is in, or that can be cancelled during a guess.
func PlayEach(ctx context.Context, guess GuessFunc, alphabet game.Alphabet, secrets []string, opts Options) ([]Outcome, error) {
	var (
		outcomes = make([]Outcome, len(secrets))
		finished = make([]bool, len(secrets))
		lock     sync.Mutex // guards the two below
		done     int
		failure  error // the first
	)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	parallel.For(len(secrets), opts.Threads, func(i int) {
		outcome, err := playGame(ctx, guess, i, alphabet, secrets[i], opts)
		lock.Lock()
		defer lock.Unlock()
		if err != nil {
			failure = cmp.Or(failure, err)
			cancel()
			return
		}
		outcomes[i], finished[i] = outcome, true
		done++
		if opts.Progress != nil {
			opts.Progress(done)
		}
	})
	if failure != nil {
		return outcomes[:slices.Index(finished, false)], failure
	}
	return outcomes, nil
}

func playGame(ctx context.Context, ask GuessFunc, index int, alphabet game.Alphabet, secret string, opts Options) (Outcome, error) {
	g, err := game.New(alphabet, secret, cmp.Or(opts.Lives, game.DefaultLives))
	if err != nil {
		return Outcome{}, fmt.Errorf("secret %q: %w", secret, err)
	}
	if opts.ShowEnds {
		g.GiveEnds()
	}
	outcome := Outcome{Secret: g.Secret(), start: *g}
	for g.Board().Over() == nil && ctx.Err() == nil {
		guess, err := ask(ctx, index, g.Board())
		if ctx.Err() != nil {
			break
		}
		move := newMove(g.Board(), guess)
		if err == nil {
			move.Hit, err = g.Guess(guess.Letter)
		}
		if err != nil {
			return Outcome{}, fmt.Errorf("secret %q at %q: %w", secret, move.Pattern, err)
		}
		move.Text = string(alphabet.Rune(move.Letter))
		outcome.Moves = append(outcome.Moves, move)
		outcome.Assumes = cmp.Or(outcome.Assumes, guess.Assumes)
	}
	outcome.Won, outcome.Board = g.Won(), g.Board()
	return outcome, ctx.Err()
}
