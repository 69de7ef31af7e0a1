// Package cli is the hangman command line: one file a command, each with its options, a constructor
// and a run function.
package cli

import (
	"cmp"
	"context"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hangman/hangman/cmd/internal/outfile"
)

// maxThreads is far above any real machine; it stops a typo from starting millions of workers.
const maxThreads = 1024

// app is what every command shares.
type app struct {
	streams
	seed    uint64
	threads int             // positive once a command runs
	running bool            // the command line was understood
	inputs  []outfile.Input // the files that are read, which no output may replace
}

// Main runs the process's command line and returns its exit code.
func Main() int {
	// A closed pipe is then a write error, so that a command can still save its files.
	signal.Ignore(syscall.SIGPIPE)
	return run(context.Background(), os.Args[1:], streams{os.Stdin, os.Stdout, os.Stderr})
}

func run(ctx context.Context, args []string, s streams) (code int) {
	a := &app{streams: s}
	defer func() {
		if cause := recover(); cause != nil {
			a.say("hangman: internal error: %v", cause)
			code = exitFailure
		}
	}()
	root := newRootCommand(a)
	if cmd, rest, _ := root.Find(args); cmd.Name() == "hint" {
		protected, err := protectPattern(cmd, rest)
		if err != nil {
			return a.exit(cmd, err)
		}
		args = append([]string{cmd.Name()}, protected...)
	}
	root.SetArgs(args)
	cmd, err := root.ExecuteContextC(ctx)
	return a.exit(cmd, err)
}

func newRootCommand(a *app) *cobra.Command {
	root := &cobra.Command{
		Use:   "hangman",
		Short: "A Hangman solver that also wins words it has never seen",
		Example: `  hangman play lighthouse          watch it solve a word
  hangman hint _pp_e --wrong xz    get the next move in your own game
  hangman pick --count 5           get words for a game that you host
  hangman serve                    hints and games in a browser
  hangman eval                     compare the strategies`,
		Version:           buildVersion(),
		SilenceErrors:     true,
		SilenceUsage:      true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error { return a.start(cmd) },
	}
	root.SetIn(a.in)
	root.SetOut(a.out)
	root.SetErr(a.err)
	root.SetGlobalNormalizationFunc(hyphenate)
	root.PersistentFlags().Uint64Var(&a.seed, "seed", 1, "use the seed `N` for picked words and for training; a guess never depends on it")
	root.PersistentFlags().IntVar(&a.threads, "threads", 0, "use at most `N` cores (default: all)")

	root.SetUsageTemplate(groupedUsage(root))
	root.AddCommand(
		newHintCommand(a), newPlayCommand(a), newPickCommand(a), newServeCommand(a),
		newEvalCommand(a), newCompareCommand(a), newSimulateCommand(a),
		newCategoriesCommand(a), newTrainCommand(a), newLicensesCommand(a),
	)
	addCompletionCommand(root)
	return root
}

// start checks the values of the flags, and applies those that every command takes.
func (a *app) start(cmd *cobra.Command) error {
	var refusal error
	cmd.Flags().Visit(func(flag *pflag.Flag) { refusal = cmp.Or(refusal, a.checkFlag(flag)) })
	if err := cmp.Or(refusal, a.checkStdin()); err != nil {
		return err
	}
	if cores := runtime.GOMAXPROCS(0); a.threads == 0 {
		a.threads = cores
	} else if a.threads < cores {
		runtime.GOMAXPROCS(a.threads)
	}
	a.running = true
	return nil
}

// interruptible returns a context that Ctrl-C or SIGTERM cancels. A second signal ends the process.
func interruptible(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
