package tui

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/internal/message"
)

// Guess returns a match in which the computer sets each secret of a series, and the person guesses.
func Guess(series *host.Series, look Look) Match { return &challenge{series: series, Look: look} }

// challenge is a game in which the person guesses. No move can be taken back, since the person has seen its result.
type challenge struct {
	Look
	series   *host.Series
	game     *host.Game // nil until a secret has been picked
	secret   host.Secret
	lastMove string // the last move and its result, in words
	wantClue bool
	wantHint bool
	hint     *answer.Answer // for the board as it stands
	hinted   []int          // the indexes of the guesses that followed a hint
	review   *host.Review   // once the game is over

	typed  field // full screen only: the guess being typed
	scroll int   // full screen only: the first line of the review in view
}

func (c *challenge) over() bool { return c.review != nil }

// isList reports whether the person is playing through a word list, with a score.
func (c *challenge) isList() bool { return c.series.Words > 0 }

func (c *challenge) startNext() { *c = challenge{series: c.series, Look: c.Look} }

func (c *challenge) pending() job {
	switch g, solver := c.game, c.series.Solver; {
	case g == nil:
		return func(ctx context.Context) (func(), error) {
			next, secret, err := c.series.Next(ctx)
			return func() { c.game, c.secret = next, secret }, err
		}
	case g.Over() && c.review == nil:
		return func(ctx context.Context) (func(), error) {
			review, err := g.Review(ctx, solver)
			return func() { c.review = &review }, err
		}
	case c.wantHint && c.hint == nil:
		return func(ctx context.Context) (func(), error) {
			guess, err := g.Hint(ctx, solver)
			return func() { c.hint = new(answer.New(g.Board(), guess, 1)) }, err
		}
	}
	return nil
}

func (c *challenge) play(typed string) error { return c.note(c.game.Play(typed)) }

func (c *challenge) reveal() error { return c.note(c.game.Reveal()) }

// showClue shows the clue, and drops any hint that was worked out without it.
func (c *challenge) showClue() {
	c.game.ShowClue(c.secret.Clue)
	c.wantClue, c.hint = true, nil
}

// note records a move's result. It returns a mistake if the move changed nothing.
func (c *challenge) note(move host.Move) error {
	if !move.Outcome.Counts() {
		return mistakef("%s", move.Message)
	}
	result := outcome(move.Outcome == host.Hit || move.Outcome == host.RightWord, c.Look)
	if move.Outcome == host.Revealed {
		result = "revealed"
	} else if c.wantHint {
		c.hinted = append(c.hinted, c.game.Result().Guesses-1)
	}
	c.wantHint, c.hint, c.lastMove = false, nil, message.Plain(move.Played)+": "+result
	return nil
}

// statusLines show the letters that are left and the last move, and the clue and the hint if they were asked for.
func (c *challenge) statusLines() []string {
	board, p := c.game.Board(), c.Look
	open := board.Alphabet().SpellSet(board.Open())
	lines := []string{p.faint("Letters left: " + answer.Spaced(open))}
	if c.isList() {
		lines = append(lines, fmt.Sprintf("Word %d of %d", c.series.Score().Played+1, c.series.Words))
	}
	if c.wantClue {
		lines = append(lines, "Clue: "+cmp.Or(answer.OneLine(c.secret.Clue), "there is none for this word"))
	}
	if c.lastMove != "" {
		lines = append(lines, c.lastMove)
	}
	if c.hint == nil {
		return lines
	}
	hint := "Hint: the solver would guess " + p.good(c.hint.Letter)
	if chance := c.hint.Chance(); chance != nil {
		hint += fmt.Sprintf(" (%s to hit)", message.Percent(*chance))
	}
	return slices.Concat(lines, []string{hint + "."}, outlook(*c.hint))
}

// verdict says how the game ended. If the person left before the end, it gives the secret away.
func (c *challenge) verdict() string {
	result, secret, p := c.game.Result(), message.Plain(c.secret.Shown()), c.Look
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
	if c.isList() {
		lines = append(lines, c.scoreLine())
	}
	if c.over() {
		lines = append(lines, reviewLines(*c.review, c.hinted, c.Look)...)
	}
	return lines
}

func (c *challenge) scoreLine() string {
	score := c.series.Score()
	line := fmt.Sprintf("Score: %d of %d won, with %s", score.Won, score.Played, answer.Count(score.Misses, "miss", "misses"))
	if score.Revealed > 0 {
		line += " and " + answer.Count(score.Revealed, "letter", "letters") + " revealed"
	}
	if score.Played == c.series.Words {
		return line + ". That was the whole list."
	}
	return fmt.Sprintf("%s. %d to go.", line, c.series.Words-score.Played)
}

func (c *challenge) summary() string {
	if c.game == nil {
		return ""
	}
	return strings.Join(c.ending(), "\n") + "\n"
}
