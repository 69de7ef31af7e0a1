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
	Lives   int // misses that lose; 0: game.DefaultLives
	Threads int // games in play at once; 0: one a core
	// ShowEnds starts each game with the first and last letter of each word shown: see [game.Game.GiveEnds].
	ShowEnds bool
	// Progress, if set, is told the number of finished games after each one. Calls never overlap.
	Progress func(done int)
}

// Play plays every secret and returns the outcomes in the same order; threads change only the time.
//
// An invalid secret, a strategy's error or an illegal guess stops it. So does cancelling ctx, and
// then the error is ctx.Err(). With any error it returns the outcomes of the first secrets, as many
// as finished in an unbroken run, so that slow games are not under-represented.
func Play(ctx context.Context, strategy game.Strategy, alphabet game.Alphabet, secrets []string, opts Options) ([]Outcome, error) {
	same := func(_ context.Context, _ int, board game.Board) (game.Guess, error) { return strategy.Guess(board) }
	return PlayEach(ctx, same, alphabet, secrets, opts)
}

// GuessFunc makes a move in one of several games. The index is that of the game's secret.
type GuessFunc func(ctx context.Context, index int, board game.Board) (game.Guess, error)

// PlayEach is [Play] for a player that is told something about each game, or that can give up a guess under way.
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
