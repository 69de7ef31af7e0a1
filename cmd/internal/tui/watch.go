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
)

// WatchOptions say how to show a game. The zero value writes plain text at once.
type WatchOptions struct {
	Colour bool
	// Pause is the time between guesses. If it is set, out must be a terminal: the gallows grows in
	// place under the table.
	Pause time.Duration
}

// Watch lets the strategy play a game to its end: a row for each guess, then the gallows and the result.
func Watch(out io.Writer, strategy game.Strategy, g *game.Game, opts WatchOptions) error {
	const row = "%2s  %-5s  %6s  %-9s  %s  %s\n"
	p := palette(opts.Colour)
	w := bufio.NewWriter(out) // remembers a write error until Flush
	fmt.Fprintf(w, row, "#", "guess", "chance", "stage", "result", spaced(g.Board().Pattern()))

	guesses, note := 0, ""
	var opening answer.Answer
	for ; g.Board().Over() == nil; guesses++ {
		if opts.Pause > 0 {
			if err := showGallows(w, g.Board(), p, opts.Pause); err != nil {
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
		hit, err := g.Guess(guess.Letter)
		if err != nil {
			return err
		}
		chance, result, board := "-", p.bad("miss  "), spaced(g.Board().Pattern())
		if value, ok := move.Chance(); ok {
			chance = answer.Percent(value)
		}
		if hit {
			result, board = p.good("hit   "), strings.ReplaceAll(board, move.Letter, p.good(move.Letter))
		}
		if move.Note != "" && move.Note != note {
			fmt.Fprintln(w, "    note:", answer.Plain(move.Note))
		}
		note = move.Note
		fmt.Fprintf(w, row, fmt.Sprint(guesses+1), move.Letter, chance, move.Stage, result, board)
	}

	if lines := outlook(opening); lines != nil {
		lines[0] += " at the start"
		fmt.Fprintf(w, "\n%s\n", strings.Join(lines, "\n"))
	}
	fmt.Fprintf(w, "\n%s\n\n", strings.Join(gallows(g.Board(), p), "\n"))
	if g.Won() {
		fmt.Fprintln(w, victory(g.Board(), guesses, p))
	} else {
		fmt.Fprintf(w, "%s the secret was %s.\n", p.bad("Lost:"), answer.Plain(g.Secret()))
	}
	return w.Flush()
}

// showGallows draws the gallows and waits. It leaves the codes that erase the picture in w's buffer, so
// that the picture stays while the solver thinks. Wrapping is off meanwhile, to keep its height known.
func showGallows(w *bufio.Writer, board game.Board, p palette, pause time.Duration) error {
	lines := gallows(board, p)
	fmt.Fprintf(w, "%s\n%s\n%s", ansi.ResetModeAutoWrap, strings.Join(lines, "\n"), ansi.SetModeAutoWrap)
	if err := w.Flush(); err != nil {
		return err
	}
	time.Sleep(pause)
	fmt.Fprint(w, ansi.CursorPreviousLine(len(lines)+1), ansi.EraseScreenBelow)
	return nil
}
