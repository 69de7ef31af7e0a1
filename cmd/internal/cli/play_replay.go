package cli

import (
	"fmt"
	"slices"

	"github.com/hangman/hangman/cmd/internal/match"
	"github.com/hangman/hangman/cmd/internal/tui"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/internal/message"
)

// replayLog shows each strategy's game on one secret, as a log of eval holds it. No solver is asked.
func (o *playOptions) replayLog(a *app, secret string) error {
	runs, err := a.readLog(o.replay)
	if err != nil {
		return inputErrorf("--replay: %w", err)
	}
	runs = slices.DeleteFunc(runs, func(run *match.Run) bool { return o.solver.Strategy != "" && run.Strategy != o.solver.Strategy })
	if len(runs) == 0 {
		return inputErrorf("%s holds no game of the strategy %q", sourceName(o.replay), o.solver.Strategy)
	}
	gap := ""
	for _, run := range runs {
		entry, found := run.Find(secret)
		if !found {
			continue
		}
		g, moves, err := entry.Replay()
		if err != nil {
			return inputErrorf("%s: %w", sourceName(o.replay), err)
		}
		if _, err := fmt.Fprintf(a.out, "%sStrategy: %s\n\n", gap, message.Plain(run.Strategy)); err != nil {
			return err
		}
		opts := o.watchOptions(a, func(game.Board) (*host.Rivals, error) { return entry.Rivals, nil })
		if err := tui.Watch(a.out, moves, g, opts); err != nil {
			return err
		}
		gap = "\n"
	}
	if gap == "" {
		return inputErrorf("%s holds no game on the secret %q", sourceName(o.replay), secret)
	}
	return nil
}
