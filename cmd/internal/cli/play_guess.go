package cli

import (
	"cmp"
	"context"

	"github.com/hangman/hangman/cmd/internal/tui"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
)

// challenge lets the person guess: a list of their own once through, or else one word after another.
func (o *playOptions) challenge(ctx context.Context, a *app, order host.Order) error {
	solver, err := o.newSolverFor(a, &order)
	if err != nil {
		return err
	}
	d := &dealer{setter: host.NewSetter(solver), alphabet: solver.Alphabet(), order: order}
	all, err := d.setter.All(order)
	if err != nil {
		return inputError(err)
	}
	adviser := host.Tell(solver, ensemble.Call{Prefer: order.List, Category: order.Category}) // it knows what the person knows
	if order.Category != "" {
		a.say("Category: %s", all[0].Category)
	}
	opts := tui.GuessOptions{Deal: d.deal, Solver: adviser, Look: o.look(a)}
	if order.List != nil {
		opts.Words = len(all)
	} else {
		d.order.Difficulty = cmp.Or(order.Difficulty, host.Normal)
	}
	return converse(ctx, a, tui.Guess(opts))
}

// dealer deals one secret after another.
type dealer struct {
	setter   *host.Setter
	alphabet game.Alphabet
	order    host.Order
	earlier  []host.Secret
}

func (d *dealer) deal(ctx context.Context) (tui.Puzzle, error) {
	secret, err := d.setter.Deal(ctx, d.order, d.earlier)
	if err != nil {
		return tui.Puzzle{}, inputError(err)
	}
	d.earlier = append(d.earlier, secret)
	g, err := host.NewGame(d.alphabet, secret.Word, d.order.Rules)
	return tui.Puzzle{Game: g, Spelling: secret.Shown(), Clue: d.setter.Clue(secret)}, inputError(err)
}
