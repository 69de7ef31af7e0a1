package tui

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/host"
)

// Puzzle is a game that a person is to play.
type Puzzle struct {
	Game     *host.Game
	Spelling string // the secret as people write it
	Clue     string // "" if there is none
}

// GuessOptions set up games in which a person guesses.
type GuessOptions struct {
	// Deal starts a game with a new secret. Its calls never overlap.
	Deal func(context.Context) (Puzzle, error)
	// Words is the length of a list that is played through, with a score. It is 0 for games without end.
	Words int
	// Solver gives the hints and the review.
	Solver host.Solver
	Look
}

// Guess returns a match in which the computer keeps the secret, and the person guesses.
func Guess(opts GuessOptions) Match { return &challenge{GuessOptions: opts} }

// challenge is one game. No move can be taken back, since its answer has been seen.
type challenge struct {
	GuessOptions
	earlier  score
	puzzle   Puzzle
	game     *host.Game // the puzzle's; nil until it is dealt
	lastMove string     // what came of it, in words
	wantClue bool
	wantHint bool
	hint     *answer.Answer // for the board as it stands
	hinted   []int          // the guesses, from 0, that followed a hint
	review   *host.Review   // once the game is over

	typed  field // in full screen
	scroll int   // likewise: the first line of the review in view
}

func (c *challenge) over() bool { return c.review != nil }

func (c *challenge) hasNext() bool { return c.earlier.played+1 < c.Words }

func (c *challenge) startNext() {
	*c = challenge{GuessOptions: c.GuessOptions, earlier: c.earlier.with(c.game.Result())}
}

func (c *challenge) pending() job {
	switch g, solver := c.game, c.Solver; {
	case g == nil:
		return func(ctx context.Context) (func(), error) {
			puzzle, err := c.Deal(ctx)
			return func() { c.puzzle, c.game = puzzle, puzzle.Game }, err
		}
	case g.Over() && c.review == nil:
		return func(ctx context.Context) (func(), error) {
			review, err := g.Review(ctx, solver)
			return func() { c.review = &review }, err
		}
	case c.wantHint && c.hint == nil:
		return func(ctx context.Context) (func(), error) {
			guess, err := solver.GuessContext(ctx, g.Board(), ensemble.Call{})
			return func() { c.hint = new(answer.New(g.Board(), guess, 1)) }, err
		}
	}
	return nil
}

func (c *challenge) play(typed string) error {
	move := c.game.Play(typed)
	if !move.Outcome.Counts() {
		return mistakef("%s", move.Message)
	}
	if c.wantHint {
		c.hinted = append(c.hinted, c.game.Result().Guesses-1)
	}
	c.wantHint, c.hint = false, nil
	c.lastMove = answer.Plain(move.Played) + ": " + outcome(move.Outcome == host.Hit || move.Outcome == host.RightWord, c.Look)
	return nil
}

func (c *challenge) reveal() error {
	move := c.game.Reveal()
	if !move.Outcome.Counts() {
		return mistakef("%s", move.Message)
	}
	c.wantHint, c.hint, c.lastMove = false, nil, move.Played+": revealed"
	return nil
}

// statusLines tell of the last move, the letters that are left, and the clue and the hint if they were asked for.
func (c *challenge) statusLines() []string {
	board, p := c.game.Board(), c.Look
	open := board.Alphabet().SpellSet(board.Open())
	lines := []string{p.faint("Letters left: " + spaced(open))}
	if c.Words > 0 {
		lines = append(lines, fmt.Sprintf("Word %d of %d", c.earlier.played+1, c.Words))
	}
	if c.wantClue {
		lines = append(lines, "Clue: "+cmp.Or(answer.OneLine(c.puzzle.Clue), "there is none for this word"))
	}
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
	result, secret, p := c.game.Result(), answer.Plain(c.puzzle.Spelling), c.Look
	switch {
	case result.Won:
		return fmt.Sprintf("%s %s, %s.", p.good("You won:"), secret, effort(result.Guesses, result.Misses))
	case c.game.Over():
		return fmt.Sprintf("%s the secret was %s.", p.bad("You lost:"), secret)
	}
	return fmt.Sprintf("The secret was %s.", secret)
}

// ending is the verdict and, if it is ready, the review.
func (c *challenge) ending() []string {
	lines := []string{c.verdict()}
	if total := c.earlier; c.Words > 0 {
		if c.game.Over() {
			total = total.with(c.game.Result())
		}
		lines = append(lines, total.line(c.Words))
	}
	if c.over() {
		lines = append(lines, reviewLines(*c.review, c.hinted, c.Look)...)
	}
	return lines
}

func (c *challenge) summary() string {
	if c.game == nil {
		return ""
	}
	return strings.Join(c.ending(), "\n") + "\n"
}
