package tui

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/internal/message"
)

// TopWords is the number of likeliest words that a game shows.
const TopWords = 5

// KeepOptions set up a game in which a person is the setter.
type KeepOptions struct {
	Solver host.Solver
	// WordSolver names the likeliest secrets of a lost game.
	WordSolver host.Solver
	Alphabet   game.Alphabet
	Lives      int
	// Rules and Clue apply to the first game only.
	Rules game.Rules
	Clue  string
	// Earlier holds the person's secrets so far, oldest first. Learns says that the solver learns from earlier secrets,
	// so each game adds its secret to Earlier.
	Earlier []string
	Learns  bool
	// Scripted says that a program may be answering, and that it expects every question to be about a letter. When the
	// solver knows the whole word, it then offers the word and asks about a letter as well.
	Scripted bool
	Look
}

// Keep returns a match in which the person is the setter, and the solver guesses.
func Keep(opts KeepOptions) Match { return &round{KeepOptions: opts} }

// turn is a board and what the solver makes of it.
type turn struct {
	board   game.Board
	thought bool          // the solver has looked at the board, so hint or rivals is ready
	hint    answer.Answer // the move, and the reasons for it
	rivals  *host.Rivals  // once the game is lost
}

// round is a game in which the solver guesses. It keeps every turn, so that any answer can be taken back.
type round struct {
	KeepOptions
	turns []turn // empty until the secret's shape is known
	shape field  // full screen only: the shape being typed
	marks marks  // full screen only
	// asksSecret says that the solver lost the last game, so the person is asked for that secret before the next game
	// starts.
	asksSecret bool
}

func (r *round) started() bool { return len(r.turns) > 0 }
func (r *round) over() bool    { return r.started() && r.now().thought && r.now().board.Over() != nil }
func (r *round) now() turn     { return r.turns[len(r.turns)-1] }

// start begins the game with a shape as parseShape reads it. If the person was asked for the last game's secret, start
// takes the text as that secret instead.
func (r *round) start(shape string) error {
	if r.asksSecret {
		return r.tellSecret(shape)
	}
	board, err := parseShape(r.Alphabet, shape, r.Lives, r.Rules)
	if err != nil {
		return mistake{err}
	}
	r.push(board)
	return nil
}

// reply answers the current guess with the numbers of the cells that hold the letter. No numbers means a miss.
func (r *round) reply(numbers []int) error {
	now := r.now()
	letters := letterCells(now.board)
	var positions []int
	for i, n := range numbers {
		switch {
		case n < 1 || n > len(letters):
			return errOffBoard(len(letters))
		case !letters[n-1].blank():
			return mistakef("position %d already holds %q", n, string(letters[n-1].char))
		case slices.Contains(numbers[:i], n):
			return mistakef("position %d is given twice", n)
		}
		positions = append(positions, letters[n-1].index)
	}
	next, err := now.board.After(now.hint.Guess.Letter, positions)
	if err != nil {
		return err
	}
	r.push(next)
	return nil
}

func errOffBoard(letters int) error { return mistakef("positions run from 1 to %d", letters) }

// solving reports whether the solver is sure enough to name the whole secret.
func (r *round) solving() bool { return r.now().hint.Solution != "" }

// replyToWord records whether the word that the solver named is the secret. A wrong word is ruled out and costs a life.
func (r *round) replyToWord(right bool) error {
	next, err := r.now().board.AfterWord(r.now().hint.Solution, right)
	if err != nil {
		return err
	}
	r.push(next)
	return nil
}

// undo takes back the last answer. The secret's shape counts as the first answer.
func (r *round) undo() error {
	if !r.started() {
		return mistakef("there is nothing to undo")
	}
	r.turns = r.turns[:len(r.turns)-1]
	if r.started() {
		r.marks = newMarks(r.now().board)
	}
	return nil
}

func (r *round) push(board game.Board) {
	r.turns = append(r.turns, turn{board: board})
	r.marks = newMarks(board)
}

func (r *round) pending() job {
	if !r.started() || r.now().thought {
		return nil
	}
	opts, board := r.KeepOptions, r.now().board
	return func(ctx context.Context) (func(), error) {
		next, err := opts.think(ctx, board)
		return func() { r.turns[len(r.turns)-1] = next }, err
	}
}

func (o KeepOptions) think(ctx context.Context, board game.Board) (next turn, err error) {
	next = turn{board: board, thought: true}
	told := ensemble.Call{Clue: o.Clue, Earlier: o.Earlier}
	switch over := board.Over(); {
	case over == nil:
		guess, err := o.Solver.GuessContext(ctx, board, told)
		if err != nil {
			return turn{}, err
		}
		next.hint = answer.New(board, guess, TopWords)
	case errors.Is(over, game.ErrLost) && board.Open() != 0:
		next.rivals, err = host.RivalsOf(ctx, host.Tell(o.WordSolver, told), board, "")
	}
	return next, err
}

// letterQuestion asks about the current letter.
func (r *round) letterQuestion() string {
	now := r.now()
	reason := now.hint.Stage
	if chance := now.hint.Chance(); chance != nil {
		reason = message.Percent(*chance) + ", " + reason
	}
	where := "Where is it?"
	if now.board.Given().Has(now.hint.Guess.Letter) {
		where = "Where else is it?"
	}
	return fmt.Sprintf("Guess %d: %s (%s). %s", len(r.turns), r.good(now.hint.Letter), reason, where)
}

// wordQuestion asks about the whole secret.
func (r *round) wordQuestion() string {
	return fmt.Sprintf("Is it %s?", r.good(message.Plain(r.now().hint.ShownSolution())))
}

// verdict says how a finished game ended.
func (r *round) verdict() string {
	now, p := r.now(), r.Look
	switch {
	case errors.Is(now.board.Over(), game.ErrSolved):
		return victory(now.board, len(r.turns)-1, p)
	case now.board.Open() == 0:
		return p.bad("No letter is left:") + " an answer was wrong, or the secret has a letter outside the alphabet."
	case now.rivals == nil:
		return p.bad("Lost:") + " the solver knows no word that fits."
	}
	return p.bad("Lost.") + " The solver's best words: " + answer.Candidates(now.rivals.Words)
}

func (r *round) summary() string {
	if !r.over() {
		return ""
	}
	board := r.now().board
	return fmt.Sprintf("%s\n\n%s\n\n%s\n", strings.Join(picture(board, r.Look), "\n"), answer.Spaced(board.Pattern()), r.verdict())
}
