package tui

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/host"
)

// GuessOptions set up games in which a person guesses.
type GuessOptions struct {
	// Deal starts a game with a new secret. Its calls never overlap.
	Deal func(context.Context) (*game.Game, error)
	// Solver gives the hints and the review.
	Solver host.Solver
	Colour bool
}

// Guess returns a match in which the computer keeps the secret, and the person guesses.
func Guess(opts GuessOptions) Match { return &challenge{GuessOptions: opts} }

// challenge is one game. No move can be taken back, since its answer has been seen.
type challenge struct {
	GuessOptions
	game     *host.Game // nil until it is dealt
	lastMove string     // what came of it, in words
	wantHint bool
	hint     *answer.Answer // for the board as it stands
	hinted   []int          // the moves, from 0, that followed a hint
	review   *host.Review   // once the game is over

	typed  field // in full screen
	scroll int   // likewise: the first line of the review in view
}

func (c *challenge) over() bool { return c.review != nil }

func (c *challenge) pending() job {
	switch g, solver := c.game, c.Solver; {
	case g == nil:
		return func(ctx context.Context) (func(), error) {
			start, err := c.Deal(ctx)
			return func() { c.game = host.NewGame(start) }, err
		}
	case g.Board().Over() != nil && c.review == nil:
		return func(ctx context.Context) (func(), error) {
			review, err := g.Review(ctx, solver)
			return func() { c.review = &review }, err
		}
	case c.wantHint && c.hint == nil:
		return func(ctx context.Context) (func(), error) {
			guess, err := solver(ctx, g.Board())
			return func() { c.hint = new(answer.New(g.Board(), guess, 1)) }, err
		}
	}
	return nil
}

func (c *challenge) play(move string) error {
	hit, err := c.game.Play(move)
	if err != nil {
		return mistake{err}
	}
	if c.wantHint {
		c.hinted = append(c.hinted, c.game.Result().Guesses-1)
	}
	c.wantHint, c.hint = false, nil
	c.lastMove = answer.Plain(strings.TrimSpace(move)) + ": " + outcome(hit, palette(c.Colour))
	return nil
}

// statusLines tell of the last move, the letters that are left, and the hint if one was asked for.
func (c *challenge) statusLines() []string {
	board, p := c.game.Board(), palette(c.Colour)
	open := board.Alphabet().Spell(slices.Collect(board.Open().Letters()))
	lines := []string{p.faint("Letters left: " + spaced(open))}
	if c.lastMove != "" {
		lines = append(lines, c.lastMove)
	}
	if c.hint == nil {
		return lines
	}
	hint := "Hint: the solver would guess " + p.good(c.hint.Letter)
	if chance, ok := c.hint.Chance(); ok {
		hint += fmt.Sprintf(" (%s to hit)", answer.Percent(chance))
	}
	return slices.Concat(lines, []string{hint + "."}, outlook(*c.hint))
}

// verdict says how the game ended, or gives the secret away if it did not.
func (c *challenge) verdict() string {
	result, secret, p := c.game.Result(), answer.Plain(c.game.Secret()), palette(c.Colour)
	switch {
	case result.Won:
		return fmt.Sprintf("%s %s, %s.", p.good("You won:"), secret, effort(result.Guesses, result.Misses))
	case c.game.Board().Over() != nil:
		return fmt.Sprintf("%s the secret was %s.", p.bad("You lost:"), secret)
	}
	return fmt.Sprintf("The secret was %s.", secret)
}

// ending is the verdict and, if it is ready, the review.
func (c *challenge) ending() []string {
	lines := []string{c.verdict()}
	if c.over() {
		lines = append(lines, reviewLines(*c.review, c.hinted, palette(c.Colour))...)
	}
	return lines
}

func (c *challenge) summary() string {
	if c.game == nil {
		return ""
	}
	return strings.Join(c.ending(), "\n") + "\n"
}
