package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/cmd/internal/report"
	"github.com/hangman/hangman/cmd/internal/service"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/internal/message"
)

type pickOptions struct {
	solverFlags
	orderFlags
	exclude []string
	json    bool
}

func newPickCommand(a *app) *cobra.Command {
	var opts pickOptions
	cmd := &cobra.Command{
		Use:   "pick",
		Short: "Pick fair secrets for a game that you host",
		Long: `Print secrets, one on each line, with their categories and clues. They come from your own list, or
from the language's deck of words that suit a class. Each run picks anew, unless --seed is given.

In a pipe or a file, the three columns are separated by tabs.`,
		Example: `  hangman pick --count 10 --category animals --max-length 6
  hangman pick --lang de --difficulty hard --json
  hangman pick --prefer week-3.csv --hardest --count 5`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := opts.completeOrder(cmd, a); err != nil {
				return err
			}
			return opts.run(cmd.Context(), a, opts.order)
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&opts.order.Count, "count", 1, fmt.Sprintf("pick `N` secrets, up to %d", host.MaxCount))
	flags.BoolVar(&opts.order.Hardest, "hardest", false, "pick the secrets on which the solver misses most, the hardest first")
	flags.StringArrayVar(&opts.exclude, "exclude", nil, "a `WORD` not to pick; repeatable")
	flags.BoolVar(&opts.json, "json", false, "answer in JSON, with each secret's level and the solver's misses on it")
	opts.orderFlags.register(cmd)
	opts.solverFlags.register(cmd)
	flags.Lookup("prefer").Usage = "pick from the words and phrases in `FILE`"
	flags.Lookup("category").Usage = "pick from the category `TEXT`; hangman categories lists them"
	flags.Lookup("clue").Hidden = true           // each secret comes with its own
	flags.Lookup("earlier").Hidden = true        // the computer is the setter
	flags.Lookup("show-offensive").Hidden = true // no such word is picked
	group(cmd, "Secrets", "count", "hardest", "exclude", "category")
	return cmd
}

func (o *pickOptions) run(ctx context.Context, a *app, order host.Order) error {
	solver, err := o.newSolverFor(a, &order)
	if err != nil {
		return err
	}
	picks := service.New(service.Config{Default: solver, Lives: o.lives, Prefer: order.List, Category: order.Category, Workers: a.threads})
	picked, err := picks.Pick(ctx, service.PickRequest{OrderFields: service.OrderFields{Order: order, Exclude: o.exclude}})
	switch {
	case err != nil:
		return a.refuse(err, o.json)
	case o.json:
		return writeJSON(a.out, picked)
	}
	return writeSecrets(a.out, picked.Words)
}

// writeSecrets writes each secret with its category and clue, between tabs. It leaves out a column that is all empty,
// and lines the columns up on a terminal.
func writeSecrets(out io.Writer, secrets []host.Secret) error {
	hasCategories := slices.ContainsFunc(secrets, func(s host.Secret) bool { return s.Category != "" })
	hasClues := slices.ContainsFunc(secrets, func(s host.Secret) bool { return s.Clue != "" })
	var lines strings.Builder
	for _, secret := range secrets {
		cells := []string{message.Plain(secret.Shown())}
		if hasCategories {
			cells = append(cells, answer.OneLine(secret.Category))
		}
		if hasClues {
			cells = append(cells, answer.OneLine(secret.Clue))
		}
		fmt.Fprintln(&lines, strings.TrimRight(strings.Join(cells, "\t"), "\t"))
	}
	text := lines.String()
	if isTerminal(out) {
		text = report.Align(text)
	}
	_, err := io.WriteString(out, text)
	return err
}

var errOwnClue = errors.New("a secret that the computer picks comes with its own clue, so give no --clue")

// newSolverFor returns the solver that judges an order. --prefer and --category go into the order, and not the solver.
func (f *solverFlags) newSolverFor(a *app, order *host.Order) (*ensemble.Solver, error) {
	if f.solver.Clue != "" {
		return nil, inputError(errOwnClue)
	}
	if f.solver.Earlier != nil {
		return nil, inputErrorf("--earlier is only for secrets that someone else picks; to keep a word from being picked, give --exclude")
	}
	opts, err := f.strategyOptions(a)
	if err != nil {
		return nil, err
	}
	order.List, order.Category = opts.Prefer, opts.Category
	opts.Prefer, opts.Category = nil, ""
	solver, err := ensemble.New(opts)
	return solver, inputError(err)
}
