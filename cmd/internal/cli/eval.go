package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/cmd/internal/outfile"
	"github.com/hangman/hangman/ensemble"
)

type evalOptions struct {
	solverFlags
	programs       programFlags
	results        resultFlags
	names          []string // of the strategies that play
	testSet        string
	games          int // 0: the default
	showEnds       bool
	withCategories bool
	log            string
}

const showEndsUsage = "start with each word's first and last letter shown, as given letters"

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
	opts.programs.register(cmd)
	opts.results.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&opts.strategy, "strategy", "", "compare these `NAMES`, between commas: "+strategyNames()+"\n"+
		"(default "+defaultStrategies+"; with a --solver, the best one; "+noStrategy+" plays it alone)")
	flags.Lookup("secret").Usage = secretUsage + "\n(default: unlisted if the solver can know no test word, else any)"
	flags.BoolVar(&opts.showEnds, "show-ends", false, showEndsUsage)
	flags.BoolVar(&opts.withCategories, "with-categories", false, "tell the solvers each secret's category, from that column of the --test-set")
	flags.StringVar(&opts.testSet, "test-set", "", "play the words or phrases in `FILE`; - is standard input (default: held-out words)")
	flags.IntVar(&opts.games, "games", 0, fmt.Sprintf("play a seeded sample of `N` secrets (default: all of a --test-set, else %d)", defaultGames))
	flags.StringVar(&opts.log, "log", "", "write each game as a JSON line to `FILE`, for compare")
	flags.Lookup("show-offensive").Hidden = true // no such word is drawn, so there is none to show
	group(cmd, "Rules", "show-ends", "with-categories")
	group(cmd, "Words", "test-set", "games")
	group(cmd, "Solver", "strategy", "solver", "solver-timeout")
	group(cmd, "Output", "json", "log", "report", "force")
	completeWith(cmd, "games")
	completeBy(cmd, "strategy", completeStrategies)
	return cmd
}

func (o *evalOptions) run(ctx context.Context, a *app) error {
	if err := o.check(a); err != nil {
		return err
	}
	log, err := o.openLog(a)
	if err != nil {
		return err
	}
	m, err := o.prepare(a)
	if err != nil {
		return cmp.Or(err, log.close(a, false))
	}
	// Until now there was nothing to save, so Ctrl-C simply ended the process.
	ctx, stop := interruptible(ctx)
	defer stop()
	playErr := o.programs.start(a, m)
	if playErr == nil {
		playErr = m.play(ctx, a, log)
	}
	m.finish()
	o.programs.removeTrainFile()
	if errors.Is(playErr, context.Canceled) {
		playErr = fmt.Errorf("interrupted after %d of %d games", m.tally.Games(), len(m.secrets))
	}
	playErr = cmp.Or(playErr, log.close(a, playErr == nil))
	if m.tally == nil || m.tally.Games() == 0 || isClosedPipe(playErr) {
		return playErr
	}
	return cmp.Or(o.results.write(a, m.summary()), playErr)
}

// check finds the faults that need no word list.
func (o *evalOptions) check(a *app) (err error) {
	if o.names, err = splitStrategies(o.strategy); err != nil {
		return err
	}
	if err := cmp.Or(o.programs.parse(), o.checkFiles(a)); err != nil {
		return err
	}
	if o.strategy == noStrategy && o.programs.list == nil {
		return inputErrorf("--strategy %s leaves nobody to play: add a --solver", noStrategy)
	}
	if o.testSet == "" {
		return o.programs.checkBlindTo(o.trainSets)
	}
	return nil
}

// prepare loads the words and the solvers.
func (o *evalOptions) prepare(a *app) (*match, error) {
	opts, err := o.options(a)
	if err != nil {
		return nil, err
	}
	m, err := o.chooseSecrets(a, opts.List, opts.Prefer)
	if err != nil {
		return nil, err
	}
	opts.HoldOut, opts.Secret = o.testSet == "", ensemble.Secret(m.setup.Secret)
	opts.Words = 1 // none is shown, but the chance of winning comes only with words
	if o.strategy == "" {
		o.names = o.defaultNames(opts.List)
	}
	solvers, err := o.loadSolvers(a, opts, o.names)
	if err != nil {
		return nil, err
	}
	solvers, origin, err := o.vetNetworks(a, opts.List, m, solvers)
	if err != nil {
		return nil, err
	}
	for _, solver := range solvers {
		if o.programs.has(solver.Name()) {
			return nil, inputErrorf("--solver: the name %s is taken by a strategy that is playing", solver.Name())
		}
		if err := checkCategories(solver, m.categories); err != nil {
			return nil, err
		}
		m.players = append(m.players, newContestant(solver, opts.Secret, origin, a.threads))
	}
	ngram := ngramBeside(opts, solvers)
	if o.programs.list != nil {
		m.examiner = o.newExaminer(m, ngram)
	}
	if o.log != "" || o.results.report != "" || o.results.json {
		m.ownFinders, m.otherFinder = o.rivalFinders(solvers, ngram)
	}
	return m, nil
}

func (o *evalOptions) checkFiles(a *app) error {
	if o.prefer != "" && o.testSet == "" {
		return inputErrorf("--prefer needs a --test-set: it could show the solver words that are held out")
	}
	if o.hasCategories() && o.testSet == "" {
		return inputErrorf("a category needs a --test-set: it could show the solver words that are held out")
	}
	if o.category != "" && o.withCategories {
		return inputErrorf("give --category or --with-categories, not both")
	}
	inputs := append(o.inputs(), flagFile{"--prefer", o.prefer}, flagFile{"--checkpoint", o.checkpoint})
	for _, input := range inputs {
		if input.path == stdinPath && o.testSet == stdinPath {
			return inputErrorf("%s and --test-set cannot both read standard input", input.flag)
		}
	}
	inputs = append(inputs, flagFile{"--test-set", o.testSet})
	return a.checkOutputs(inputs, o.results.force, outfile.Log("--log", o.log), outfile.Report("--report", o.results.report))
}
