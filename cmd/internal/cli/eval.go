package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/ensemble"
)

const defaultStrategies = "bigram,fallback,ngram,hybrid"

type evalOptions struct {
	solverFlags
	results  resultFlags
	testSet  string
	games    int // 0: the default
	log      string
	showEnds bool
}

func newEvalCommand(a *app) *cobra.Command {
	var opts evalOptions
	cmd := &cobra.Command{
		Use:   "eval",
		Short: "Compare strategies on the same words",
		Long: `Play the same secrets with each strategy, and report win rates and paired differences with
95% intervals.

Without --test-set, the secrets are a twentieth of the training list that no strategy learns from.
Ctrl-C prints the results so far.`,
		Example: `  hangman eval
  hangman eval --strategy ngram,hybrid --games 5000 --report report.html
  hangman eval --train-set train.txt --test-set test.txt --json --log games.jsonl`,
		ValidArgsFunction: cobra.NoFileCompletions,
		Args:              noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if cmd.Flags().Changed("games") && opts.games < 1 {
				return inputErrorf("--games must be at least 1, not %d", opts.games)
			}
			return opts.run(cmd.Context(), a)
		},
	}
	opts.registerRules(cmd)
	flags := cmd.Flags()
	flags.StringVar(&opts.strategy, "strategy", "", "compare these `NAMES`, between commas: "+strategyNames()+" (default "+defaultStrategies+")")
	flags.Lookup("secret").Usage = secretUsage + " (default: unlisted if no test word is a training word, else any)"
	flags.StringVar(&opts.testSet, "test-set", "", "play the words or phrases in `FILE`; - is standard input (default: held-out training words)")
	flags.IntVar(&opts.games, "games", 0, fmt.Sprintf("play a seeded sample of `N` secrets (default: all of a --test-set, else %d)", defaultGames))
	opts.results.register(cmd)
	flags.StringVar(&opts.log, "log", "", "write each game as a JSON line to `FILE`")
	completeWith(cmd, "games")
	completeBy(cmd, "strategy", completeStrategies)
	return cmd
}

func (o *evalOptions) run(ctx context.Context, a *app) error {
	m, err := o.prepare(a)
	if err != nil {
		return err
	}
	log, err := o.openLog(a)
	if err != nil {
		return err
	}
	// Until now there was nothing to save, so Ctrl-C simply ended the process.
	ctx, stop := interruptible(ctx)
	defer stop()
	playErr := m.play(ctx, a, log)
	if errors.Is(playErr, context.Canceled) {
		playErr = fmt.Errorf("interrupted after %d of %d games", m.tally.Games(), len(m.secrets))
	}
	playErr = cmp.Or(playErr, log.close())
	if m.tally.Games() == 0 || isClosedPipe(playErr) {
		return playErr
	}
	return cmp.Or(o.results.write(a, m.summary()), playErr)
}

// prepare checks and loads everything, the quickest checks first.
func (o *evalOptions) prepare(a *app) (*match, error) {
	names, err := splitStrategies(cmp.Or(o.strategy, defaultStrategies))
	if err != nil {
		return nil, err
	}
	if o.trainSet == stdinPath && o.testSet == stdinPath {
		return nil, inputErrorf("--train-set and --test-set cannot both read standard input")
	}
	inputs := []flagFile{{"--train-set", o.trainSet}, {"--test-set", o.testSet}, {"--checkpoint", o.checkpoint}}
	if err := a.checkOutputs(inputs, flagFile{"--log", o.log}, flagFile{"--report", o.results.report}); err != nil {
		return nil, err
	}
	opts, err := o.options(a)
	if err != nil {
		return nil, err
	}
	m, err := o.chooseSecrets(a, opts.List)
	if err != nil {
		return nil, err
	}
	opts.HoldOut, opts.Secret = o.testSet == "", ensemble.Secret(m.setup.Secret)
	opts.Words = 1 // none is shown, but the chance of winning comes only with words
	solvers, err := o.loadSolvers(a, opts, names)
	for _, solver := range solvers {
		m.players = append(m.players, newContestant(solver, opts.Secret, a.threads))
	}
	return m, err
}

func splitStrategies(list string) ([]string, error) {
	var names []string
	for name := range strings.SplitSeq(list, ",") {
		name = strings.TrimSpace(name)
		if err := checkStrategy(name); err != nil {
			return nil, err
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names, nil
}

// loadSolvers builds the named strategies over one set of tables and networks.
func (o *evalOptions) loadSolvers(a *app, opts ensemble.Options, names []string) ([]*ensemble.Solver, error) {
	var solvers []*ensemble.Solver
	var dropped, foreign []string
	for _, name := range names {
		var solver *ensemble.Solver
		var err error
		if solvers == nil {
			opts.Strategy = name
			solver, err = ensemble.New(opts)
		} else {
			solver, err = solvers[0].With(name)
		}
		if errors.Is(err, ensemble.ErrNoNetwork) && o.strategy == "" {
			dropped = append(dropped, name)
			continue
		}
		if err != nil {
			return nil, inputError(err)
		}
		if solver.ForeignNetwork() {
			foreign = append(foreign, name)
		}
		solvers = append(solvers, solver)
	}
	if dropped != nil {
		a.warn("leaving out " + strings.Join(dropped, " and ") + ": no shipped network fits this alphabet; train-lstm would make one, for --checkpoint")
	}
	if foreign != nil {
		a.warn("the network of " + strings.Join(foreign, " and ") + " was trained on another word list, so it may have seen the test words")
	}
	return solvers, nil
}
