package cli

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/hangman/hangman/cmd/internal/tui"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/host"
	"github.com/hangman/hangman/words"
)

// guessPause lets a person at a terminal follow the game.
const guessPause = 300 * time.Millisecond

// setup is what a game is played with.
type setup struct {
	solver  *ensemble.Solver
	secrets *words.List // where the computer takes a secret from
	dealer  host.Dealer
}

func (t setup) watchRandom(a *app, seed uint64) error {
	secret, err := host.Random(t.secrets, seed, t.dealer.Excluded())
	if err != nil {
		return inputError(err)
	}
	return t.watch(a, secret)
}

func (t setup) watch(a *app, secret string) error {
	g, err := t.dealer.Deal(secret)
	if err != nil {
		return inputError(err)
	}
	opts := tui.WatchOptions{Colour: a.colour()}
	if isTerminal(a.out) {
		opts.Pause = guessPause
	}
	return tui.Watch(a.out, t.solver, g, opts)
}

// keep plays against a secret that only the person knows.
func (o *playOptions) keep(ctx context.Context, a *app, solver *ensemble.Solver) error {
	// Only a lost game needs it, and it may take long to build.
	wordSolver := sync.OnceValues(func() (*ensemble.Solver, error) { return solver.With("ngram") })
	return converse(ctx, a, tui.Keep(tui.KeepOptions{
		Solver: cancellable(solver),
		WordSolver: func(ctx context.Context, board game.Board) (game.Guess, error) {
			solver, err := wordSolver()
			if err != nil {
				return game.Guess{}, err
			}
			return cancellable(solver)(ctx, board)
		},
		Alphabet: solver.Alphabet(),
		Lives:    o.lives,
		Rules:    o.rules(),
		Scripted: !isKeyboard(a.in),
		Colour:   a.colour(),
	}))
}

// challenge lets the person guess. Each further game takes the next seed.
func (o *playOptions) challenge(ctx context.Context, a *app, t setup, seed uint64) error {
	difficulty, _ := host.ParseDifficulty(o.difficulty) // check has read it
	secrets, err := host.New(t.secrets, t.dealer.Excluded()...)
	if err != nil {
		return inputError(err)
	}
	solver := cancellable(t.solver)
	deal := func(ctx context.Context) (*game.Game, error) {
		secret, err := secrets.Pick(ctx, solver, difficulty, seed)
		if err != nil {
			return nil, err
		}
		seed++
		return t.dealer.Deal(secret)
	}
	return converse(ctx, a, tui.Guess(tui.GuessOptions{Deal: deal, Solver: solver, Colour: a.colour()}))
}

func cancellable(solver *ensemble.Solver) host.Solver {
	return func(ctx context.Context, board game.Board) (game.Guess, error) {
		return solver.GuessContext(ctx, board, ensemble.Call{})
	}
}

// converse plays in full screen if it can, and otherwise line by line.
func converse(ctx context.Context, a *app, match tui.Match) error {
	if isTerminal(a.in) && isTerminal(a.out) {
		return tui.Screen(ctx, a.in, a.out, match)
	}
	err := tui.Dialogue(ctx, a.in, a.out, func(complaint string) { a.say("%s", complaint) }, match)
	if errors.Is(err, tui.ErrInput) {
		return inputError(err)
	}
	return err
}
