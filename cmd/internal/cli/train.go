package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/cmd/internal/outfile"
	"github.com/hangman/hangman/cmd/internal/report"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/lstm"
	"github.com/hangman/hangman/words"
)

type trainOptions struct {
	listFlags
	out, curve, from, only     string
	duration                   time.Duration
	steps, hidden, depth       int
	rate                       float64
	seedGiven                  bool
	resume, force, weightsOnly bool
}

func newTrainCommand(a *app) *cobra.Command {
	var opts trainOptions
	cmd := &cobra.Command{
		Use:   "train-lstm --out FILE",
		Short: "Train the networks on a word list",
		Long: `Train the guesser, the speller and the ranker on a word list, and save them in one checkpoint
for --checkpoint. The words that eval holds out are never learnt.

Training saves as it goes, and on Ctrl-C; --resume carries on from there. The same --seed and
--steps give the same checkpoint.`,
		Example: `  hangman train-lstm --train-set german.txt --out german.safetensors
  hangman train-lstm --train-set german.txt --out german.safetensors --resume
  hangman train-lstm --train-set german.txt --from old.safetensors --only ranker --out new.safetensors
  hangman train-lstm --out english.safetensors --steps 2000 --curve curve.png`,
		ValidArgsFunction: cobra.NoFileCompletions,
		Args: func(cmd *cobra.Command, args []string) error {
			return cmp.Or(noArguments(cmd, args), opts.check(cmd.Flags()))
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			opts.seedGiven = cmd.Flags().Changed("seed")
			return opts.run(cmd.Context(), a)
		},
	}
	opts.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&opts.out, "out", "", "save the checkpoint as `FILE`")
	flags.DurationVar(&opts.duration, "duration", 0, fmt.Sprintf("train for this `TIME` in all, such as 90s or 1h (default %v)", lstm.DefaultDuration))
	flags.IntVar(&opts.steps, "steps", 0, "train for `N` steps in all, instead of for a time")
	flags.BoolVar(&opts.resume, "resume", false, "carry on with the run saved in --out")
	flags.BoolVar(&opts.force, "force", false, "replace --out, or a --curve that is no learning curve, if it exists")
	flags.BoolVar(&opts.weightsOnly, "weights-only", false, "once finished, leave out what only --resume needs, for a smaller file")
	flags.StringVar(&opts.curve, "curve", "", "draw the learning curve in `FILE`, a .png or .svg")
	flags.IntVar(&opts.hidden, "hidden", 0, fmt.Sprintf("give the guesser's LSTMs `N` units each, a multiple of 16 (default %d)", lstm.DefaultHidden))
	flags.IntVar(&opts.depth, "depth", 0, fmt.Sprintf("give the guesser `N` layers of LSTMs, up to 4 (default %d)", lstm.DefaultDepth))
	flags.Float64Var(&opts.rate, "rate", 0, fmt.Sprintf("learn at a peak rate of `X` (default %v)", lstm.DefaultRate))
	flags.StringVar(&opts.from, "from", "", "start from the weights in `CHECKPOINT`")
	flags.StringVar(&opts.only, "only", "", "with --from, train only this `NETWORK`: guesser, speller or ranker")
	group(cmd, "Run", "out", "duration", "steps", "resume", "force", "weights-only", "curve")
	group(cmd, "Networks", "hidden", "depth", "rate", "from", "only")
	for _, name := range []string{"duration", "steps", "hidden", "depth", "rate"} {
		completeWith(cmd, name)
	}
	completeWith(cmd, "only", "guesser", "speller", "ranker")
	return cmd
}

func (o *trainOptions) check(flags *pflag.FlagSet) error {
	switch {
	case o.out == "":
		return errors.New("train-lstm needs --out FILE, where it saves the checkpoint")
	case flags.Changed("duration") && flags.Changed("steps"):
		return errors.New("give --duration or --steps, not both")
	case flags.Changed("duration") && o.duration <= 0:
		return fmt.Errorf("--duration must be positive, not %v", o.duration)
	case flags.Changed("steps") && o.steps < 1:
		return fmt.Errorf("--steps must be at least 1, not %d", o.steps)
	case flags.Changed("hidden") && o.hidden < 1:
		return fmt.Errorf("--hidden must be positive, not %d", o.hidden)
	case flags.Changed("depth") && o.depth < 1:
		return fmt.Errorf("--depth must be positive, not %d", o.depth)
	case flags.Changed("rate") && !(o.rate > 0):
		return fmt.Errorf("--rate must be positive, not %v", o.rate)
	case flags.Changed("from") && o.from == "":
		return errors.New("--from needs a checkpoint's path")
	case o.only != "" && o.from == "" && !o.resume:
		return errors.New("--only needs --from CHECKPOINT, for the networks that it does not train")
	case o.only == "ranker" && o.curve != "":
		return errors.New("--curve draws the guesser and the speller, which --only ranker does not train")
	case o.resume && o.force:
		return errors.New("--resume keeps the saved run and --force discards it: give only one")
	}
	return nil
}

func (o *trainOptions) run(ctx context.Context, a *app) error {
	monitor := &trainingMonitor{streams: a.streams, bar: a.newProgress(), only: o.only}
	if o.curve != "" {
		var err error
		if monitor.curve, err = report.NewCurve(o.curve); err != nil {
			return inputErrorf("--curve: %w", err)
		}
	}
	trainer, err := o.prepare(a)
	if err != nil {
		return err
	}

	ctx, stop := interruptible(ctx)
	defer stop()
	err = trainer.Run(ctx, monitor.step)
	monitor.bar.clear()
	if errors.Is(err, context.Canceled) {
		err = fmt.Errorf("interrupted, and saved in %s; to carry on, %s", o.out, o.howToResume())
	}
	var curveErr error
	if monitor.curve != nil && monitor.last.Step > 0 {
		curveErr = a.files().Write(o.curve, monitor.curve.WritePicture)
	}
	if err != nil {
		if curveErr != nil {
			a.warn(curveErr.Error())
		}
		return err
	}
	_, err = io.WriteString(a.out, answer.Plain("Saved "+o.out+monitor.result())+"\n")
	return cmp.Or(curveErr, err)
}

func (o *trainOptions) prepare(a *app) (*lstm.Trainer, error) {
	inputs := append(o.inputs(), outfile.Input{Flag: "--from", Path: o.from})
	if err := a.files().Check(inputs, o.force, outfile.Checkpoint("--out", o.out), outfile.Curve("--curve", o.curve)); err != nil {
		return nil, inputError(err)
	}
	list, err := o.loadList(a)
	if err != nil {
		return nil, err
	}
	trainer, err := lstm.NewTrainer(lstm.TrainOptions{
		List: list, Out: o.out, Steps: o.steps, Duration: o.duration,
		Resume: o.resume, Overwrite: o.force, WeightsOnly: o.weightsOnly, Seed: a.seed, Threads: a.threads,
		Hidden: o.hidden, Depth: o.depth, Rate: o.rate, From: o.from, Only: o.only, Baseline: ngramBaseline,
	})
	if errors.Is(err, fs.ErrExist) {
		return nil, inputErrorf("%s exists: --resume carries on with it, and --force replaces it", o.out)
	}
	if err != nil {
		return nil, inputError(err)
	}
	if o.seedGiven && trainer.Seed() != a.seed {
		return nil, inputErrorf("cannot resume %s with --seed %d: its run has seed %d", o.out, a.seed, trainer.Seed())
	}
	o.warnOfForeignWeights(a, list)
	return trainer, nil
}

// ngramBaseline is the strongest strategy without a network, set as eval sets it for unseen words.
func ngramBaseline(learnt *words.List) (game.Strategy, error) {
	return ensemble.New(ensemble.Options{Strategy: "ngram", List: learnt, Secret: ensemble.SecretUnlisted})
}

// warnOfForeignWeights speaks now because eval cannot: the new checkpoint will name only this list.
func (o *trainOptions) warnOfForeignWeights(a *app, list *words.List) {
	if o.from == "" || o.resume {
		return
	}
	if from, err := checkpoints.Load(o.from); err == nil && from.ListHash != list.Hash() {
		a.warn(o.from + " was trained on another list, so it may have seen words that eval holds out of this one")
	}
}

func (o *trainOptions) howToResume() string {
	switch {
	case o.resume:
		return "run the same command again"
	case o.force:
		return "run the same command with --resume in place of --force"
	}
	return "run the same command with --resume"
}
