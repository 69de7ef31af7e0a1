package tui

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/internal/message"
)

// WatchOptions say how to show a game. The zero value writes plain text at once.
type WatchOptions struct {
	Look
	// Pause is the time between guesses. If it is set, the output must be a terminal, since the picture is redrawn in
	// place under the rows of guesses.
	Pause time.Duration
	// Rivals, if set, names the words that still fitted a lost board.
	Rivals func(lost game.Board) (*host.Rivals, error)
}

// Watch lets the strategy play a game to its end: a row for each guess, then the picture and the result.
func Watch(out io.Writer, strategy game.Strategy, g *host.Game, opts WatchOptions) error {
	const row = "%2s  %-5s  %6s  %-9s  %s  %s\n"
	p := opts.Look
	w := bufio.NewWriter(out) // remembers a write error until Flush
	fmt.Fprintf(w, row, "#", "guess", "chance", "stage", "result", answer.Spaced(g.Board().Pattern()))

	guesses, note := 0, ""
	var opening answer.Answer
	for ; !g.Over(); guesses++ {
		if opts.Pause > 0 {
			if err := showPicture(w, g.Board(), p, opts.Pause); err != nil {
				return err
			}
		}
		guess, err := strategy.Guess(g.Board())
		if err != nil {
			return err
		}
		move := answer.New(g.Board(), guess, 1)
		if guesses == 0 {
			opening = move
		}
		played := g.Play(move.Letter)
		if !played.Outcome.Counts() {
			return fmt.Errorf("move %d is illegal: %s", guesses+1, played.Message)
		}
		result, board := p.bad("miss  "), answer.Spaced(g.Board().Pattern())
		if played.Outcome == host.Hit {
			result, board = p.good("hit   "), strings.ReplaceAll(board, move.Letter, p.good(move.Letter))
		}
		// Only the first note is shown. Later notes suggest mistakes in the board, and the program itself filled this
		// board in.
		if len(move.Notes) > 0 && move.Notes[0].Text != note {
			note = move.Notes[0].Text
			fmt.Fprintln(w, "    note:", message.Plain(note))
		}
		fmt.Fprintf(w, row, fmt.Sprint(guesses+1), move.Letter, percentOrDash(move.Chance()), message.Plain(move.Stage), result, board)
	}

	if lines := outlook(opening); lines != nil {
		lines[0] += " at the start"
		fmt.Fprintf(w, "\n%s\n", strings.Join(lines, "\n"))
	}
	fmt.Fprintf(w, "\n%s\n\n", strings.Join(picture(g.Board(), p), "\n"))
	if g.Result().Won {
		fmt.Fprintln(w, victory(g.Board(), guesses, p))
		return w.Flush()
	}
	if opts.Rivals != nil {
		rivals, err := opts.Rivals(g.Board())
		if err != nil {
			return err
		}
		for _, line := range rivalLines(rivals) {
			fmt.Fprintln(w, line)
		}
	}
	fmt.Fprintf(w, "%s the secret was %s.\n", p.bad("Lost:"), message.Plain(g.Secret()))
	return w.Flush()
}

// showPicture draws the picture and waits. It leaves the codes that erase the picture in w's buffer, so that the
// picture stays while the solver thinks. Line wrapping is off while it draws, so that the picture's height is known.
func showPicture(w *bufio.Writer, board game.Board, p Look, pause time.Duration) error {
	lines := picture(board, p)
	fmt.Fprintf(w, "%s\n%s\n%s", ansi.ResetModeAutoWrap, strings.Join(lines, "\n"), ansi.SetModeAutoWrap)
	if err := w.Flush(); err != nil {
		return err
	}
	time.Sleep(pause)
	fmt.Fprint(w, ansi.CursorPreviousLine(len(lines)+1), ansi.EraseScreenBelow)
	return nil
}
