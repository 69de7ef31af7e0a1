package simgames

import (
	"context"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/hangman/hangman/game"
)

// Options say how [Play] plays. The zero value plays standard games on all cores.
type Options struct {
	Lives   int // misses that lose; 0: game.DefaultLives
	Threads int // games in play at once; 0: one a core
	// Progress, if set, is told the number of finished games after each one. Calls never overlap.
	Progress func(done int)
}

// Outcome is the record of one game.
type Outcome struct {
	Secret string // as it was played: see [game.Game.Secret]
	Won    bool
	Board  game.Board // the last one
	Moves  []Move
}

// Move is one guess of a game and what came of it.
type Move struct {
	Letter game.Letter
	Hit    bool
	Stage  string
	// Chance is the strategy's probability of a hit. It is set only if HasChance.
	Chance float64
	// WinChance is its estimate, before the move, of winning. It is set only if HasWinChance.
	WinChance float64

	HasChance, HasWinChance bool
}

// Play plays every secret and returns the outcomes in the same order; threads change only the time.
//
// An invalid secret, a strategy's error or an illegal guess stops it. So does cancelling ctx, and
// then the error is ctx.Err(). With any error it returns the outcomes of the first secrets, as many
// as finished in an unbroken run, so that slow games are not under-represented.
func Play(ctx context.Context, strategy game.Strategy, alphabet game.Alphabet, secrets []string, opts Options) ([]Outcome, error) {
	if opts.Lives == 0 {
		opts.Lives = game.DefaultLives
	}
	if opts.Threads <= 0 {
		opts.Threads = runtime.GOMAXPROCS(0)
	}
	var (
		outcomes = make([]Outcome, len(secrets))
		finished = make([]bool, len(secrets))
		next     atomic.Int64
		progress sync.Mutex
		done     int
	)
	group, ctx := errgroup.WithContext(ctx)
	for range min(opts.Threads, len(secrets)) {
		group.Go(func() error {
			// Games differ a hundredfold in cost, so each worker takes one at a time.
			for i := int(next.Add(1)) - 1; i < len(secrets); i = int(next.Add(1)) - 1 {
				outcome, err := playGame(ctx, strategy, alphabet, secrets[i], opts.Lives)
				if err != nil {
					return err
				}
				outcomes[i], finished[i] = outcome, true
				if opts.Progress != nil {
					progress.Lock()
					done++
					opts.Progress(done)
					progress.Unlock()
				}
			}
			return nil
		})
	}
	err := group.Wait()
	for i, ok := range finished {
		if !ok {
			return outcomes[:i], err
		}
	}
	return outcomes, err
}

func playGame(ctx context.Context, strategy game.Strategy, alphabet game.Alphabet, secret string, lives int) (Outcome, error) {
	g, err := game.New(alphabet, secret, lives)
	if err != nil {
		return Outcome{}, fmt.Errorf("secret %q: %w", secret, err)
	}
	var moves []Move
	for g.Board().Over() == nil {
		if err := ctx.Err(); err != nil {
			return Outcome{}, err
		}
		move, err := playMove(strategy, g)
		if err != nil {
			return Outcome{}, fmt.Errorf("secret %q at %q: %w", secret, g.Board().Pattern(), err)
		}
		moves = append(moves, move)
	}
	return Outcome{Secret: g.Secret(), Won: g.Won(), Board: g.Board(), Moves: moves}, nil
}

func playMove(strategy game.Strategy, g *game.Game) (Move, error) {
	guess, err := strategy.Guess(g.Board())
	if err != nil {
		return Move{}, err
	}
	move := Move{Letter: guess.Letter, Stage: guess.Stage}
	for _, ranked := range guess.Letters {
		if guess.Chances && ranked.Letter == guess.Letter {
			move.Chance, move.HasChance = ranked.Score, true
			break
		}
	}
	if len(guess.Words) > 0 {
		move.WinChance, move.HasWinChance = guess.WinChance, true
	}
	move.Hit, err = g.Guess(guess.Letter)
	return move, err
}
