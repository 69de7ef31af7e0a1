package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/cmd/internal/match"
	"github.com/hangman/hangman/cmd/internal/outfile"
	"github.com/hangman/hangman/words"
)

type evalOptions struct {
	solverFlags
	match      match.Options
	results    resultFlags
	strategies string   // between commas
	solvers    []string // each is NAME=COMMAND
	testSet    string
	log        string
}

const (
	showEndsUsage = "start with each word's first and last letter shown, as given letters"
	// noStrategy is the --strategy that lets other solvers play alone.
	noStrategy = "none"
	// defaultSolverTimeout lets a script import a large library and load its model before its first answer.
	defaultSolverTimeout = 30 * time.Second
)

func newEvalCommand(a *app) *cobra.Command {
	var opts evalOptions
	cmd := &cobra.Command{
		Use:   "eval",
		Short: "Compare strategies, or your own solver, on the same words",
		Long: `Play the same secrets with each strategy, and report win rates and paired differences with
95% intervals.

Without --test-set, the secrets are a twentieth of the training list that no strategy learns from.
Ctrl-C prints the results so far.`,
		Example: `  hangman eval --strategy ngram,hybrid --games 5000 --report report.html
  hangman eval --train-set train.txt --test-set test.txt --json --log games.jsonl
  hangman eval --solver 'mine=python3 solver.py {train}'`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error { return opts.run(cmd.Context(), a) },
	}
	opts.registerRules(cmd)
	opts.results.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&opts.strategies, "strategy", "", "compare the strategies with these `NAMES`, separated by commas: "+strategyNames()+"\n"+
		"(default "+strings.Join(match.DefaultStrategies(), ",")+"; with a --solver, only the best one; "+noStrategy+" lets a --solver play alone)")
	flags.StringArrayVar(&opts.solvers, "solver", nil, "also play `NAME=COMMAND`, a program that answers as hint --stream does; repeatable;\n"+
		match.TrainPlaceholder+" in COMMAND becomes a file of the words that our strategies learn from")
	flags.DurationVar(&opts.match.Timeout, "solver-timeout", defaultSolverTimeout, "stop if a --solver takes longer than `TIME` for one answer")
	flags.Lookup("secret").Usage = secretUsage + "\n(default: unlisted if the solver can know no test word, else any)"
	flags.BoolVar(&opts.match.ShowEnds, "show-ends", false, showEndsUsage)
	flags.BoolVar(&opts.match.WithCategories, "with-categories", false, "tell the solvers each secret's category, from the category column of --test-set")
	flags.BoolVar(&opts.match.WithClues, "with-clues", false, "tell the solvers each secret's clue, from the clue column of --test-set")
	flags.BoolVar(&opts.match.WithEarlier, "with-earlier", false, "before each game, tell the solvers the secrets of the earlier games")
	flags.Lookup("earlier").Hidden = true
	flags.StringVar(&opts.testSet, "test-set", "", "play the words or phrases in `FILE`; - is standard input (default: held-out words)")
	flags.IntVar(&opts.match.Games, "games", 0, fmt.Sprintf("play a sample of `N` secrets, chosen by --seed (default: all of a --test-set, else %d)", match.DefaultGames))
	flags.StringVar(&opts.log, "log", "", "write each game as a JSON line to `FILE`, for compare")
	flags.Lookup("show-offensive").Hidden = true // no such word is drawn, so there is none to show
	group(cmd, "Rules", "show-ends", "with-categories", "with-clues", "with-earlier")
	group(cmd, "Words", "test-set", "games")
	group(cmd, "Solver", "strategy", "solver", "solver-timeout")
	group(cmd, "Output", "json", "log", "report", "force")
	completeBy(cmd, "strategy", completeStrategies)
	return cmd
}

func (o *evalOptions) run(ctx context.Context, a *app) error {
	if err := cmp.Or(o.parseStrategies(), o.parseSolvers(), o.checkFiles(a)); err != nil {
		return inputError(err)
	}
	log, err := a.files().Grow(outfile.Log("--log", o.log))
	if err != nil {
		return inputError(err)
	}
	bar := a.newProgress()
	m, err := o.newMatch(a, bar)
	if err != nil {
		return cmp.Or(err, log.Close(false))
	}
	// Until now there was nothing to save, so Ctrl-C simply ended the process.
	ctx, stop := interruptible(ctx)
	defer stop()
	summary, playErr := m.Play(ctx, func(games []match.Entry) error { return o.writeGames(a, log, games) })
	bar.clear()
	playErr = cmp.Or(playErr, log.Close(playErr == nil))
	if summary.Games == 0 || isClosedPipe(playErr) {
		return playErr
	}
	return cmp.Or(o.results.write(a, summary), playErr)
}

// writeGames adds a round to the log. If the log is a pipe whose reader has left, play goes on,
// unless the results go nowhere else.
func (o *evalOptions) writeGames(a *app, log io.Writer, games []match.Entry) error {
	if o.log == "" {
		return nil
	}
	err := writeJSON(log, games...)
	if o.results.report == "" && a.files().IsStdout(o.log) {
		return err
	}
	return unlessClosedPipe(err)
}

// newMatch reads the lists that the flags name, and sets the match up.
func (o *evalOptions) newMatch(a *app, bar *progress) (*match.Match, error) {
	opts := o.match
	var err error
	if opts.Solver, err = o.strategyOptions(a); err != nil {
		return nil, err
	}
	if o.testSet != "" {
		if opts.TestSet, err = o.readSecrets(a, opts.Solver.List); err != nil {
			return nil, inputError(err)
		}
	}
	opts.TrainName, opts.TestName, opts.PreferName = o.source(), sourceName(o.testSet), sourceName(o.prefer)
	opts.AllRivals = o.results.report != "" // only a report is worth loading a solver for
	opts.Rivals = opts.AllRivals || o.log != "" || o.results.json
	opts.Lives, opts.Seed, opts.Threads = o.lives, a.seed, a.threads
	opts.Stderr, opts.Progress = a.err, bar.show
	m, err := match.New(opts)
	return m, inputError(err)
}

func (o *evalOptions) readSecrets(a *app, train *words.List) ([]words.Label, error) {
	in, err := a.open(o.testSet)
	if err != nil {
		return nil, fmt.Errorf("--test-set: %w", err)
	}
	defer in.Close()
	return words.ReadLabelledSecrets(in, sourceName(o.testSet), o.readOptions(a, train))
}
