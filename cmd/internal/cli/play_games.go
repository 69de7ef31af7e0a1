package cli

import (
	"context"
	"errors"
	"time"

	"github.com/hangman/hangman/cmd/internal/tui"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
)

// guessPause lets a person at a terminal follow the game.
const guessPause = 300 * time.Millisecond

// watch lets the solver play a known secret.
func (o *playOptions) watch(ctx context.Context, a *app, solver *ensemble.Solver, secret string, rules host.Rules) error {
	g, err := host.NewGame(solver.Alphabet(), secret, rules)
	if err != nil {
		return inputError(err)
	}
	rivals := func(lost game.Board) (*host.Rivals, error) {
		return host.RivalsOf(ctx, host.WordSolver(solver), lost, g.Secret())
	}
	return tui.Watch(a.out, solver, g, o.watchOptions(a, rivals))
}

func (o *playOptions) watchOptions(a *app, rivals func(lost game.Board) (*host.Rivals, error)) tui.WatchOptions {
	opts := tui.WatchOptions{Look: o.look(a), Rivals: rivals}
	if isTerminal(a.out) {
		opts.Pause = guessPause
	}
	return opts
}

// keep lets the solver guess a secret that only the person knows.
func (o *playOptions) keep(ctx context.Context, a *app, solver *ensemble.Solver) error {
	return converse(ctx, a, tui.Keep(tui.KeepOptions{
		Solver:     solver,
		WordSolver: host.WordSolver(solver),
		Alphabet:   solver.Alphabet(),
		Lives:      o.lives,
		Rules:      o.rules,
		Clue:       o.solver.Clue,
		Earlier:    o.solver.Earlier,
		Learns:     solver.ScoresWords(),
		Scripted:   !isKeyboard(a.in),
		Look:       o.look(a),
	}))
}

// challenge lets the person guess: a list of their own once through, or else one word after another.
func (o *playOptions) challenge(ctx context.Context, a *app, order host.Order) error {
	solver, err := o.newSolverFor(a, &order)
	if err != nil {
		return err
	}
	series, err := host.NewSetter(solver).NewSeries(order)
	if err != nil {
		return inputError(err)
	}
	if series.Category != "" {
		a.say("Category: %s", series.Category)
	}
	return converse(ctx, a, tui.Guess(series, o.look(a)))
}

// converse runs a game in full screen if it can, and otherwise line by line.
func converse(ctx context.Context, a *app, m tui.Match) error {
	if isTerminal(a.in) && isTerminal(a.out) {
		return tui.Screen(ctx, a.in, a.out, m)
	}
	err := tui.Dialogue(ctx, a.in, a.out, func(complaint string) { a.say("%s", complaint) }, m)
	if errors.Is(err, tui.ErrInput) {
		return inputError(err)
	}
	return err
}
