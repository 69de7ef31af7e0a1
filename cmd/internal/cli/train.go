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

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/cmd/internal/outfile"
	"github.com/hangman/hangman/cmd/internal/report"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/lstm"
	"github.com/hangman/hangman/words"
)

// lineEvery spaces the progress lines when standard error is not a terminal.
const lineEvery = 30 * time.Second

type trainOptions struct {
	listFlags
	lstm.TrainOptions
	curve     string
	seedGiven bool
}

func newTrainCommand(a *app) *cobra.Command {
	var opts trainOptions
	cmd := &cobra.Command{
		Use:   "train-lstm --out FILE",
		Short: "Train the networks on a word list",
		Long: `Train three networks (the guesser, the speller and the ranker) on a word list, and save them in one
file. Other commands play with that file if you give it as --checkpoint. The networks never learn
the words that eval holds out.

Training saves as it goes, and on Ctrl-C. Use --resume to carry on from there. The same --seed and
--steps give the same checkpoint.`,
		Example: `  hangman train-lstm --train-set german.txt --out german.safetensors
  hangman train-lstm --train-set german.txt --out german.safetensors --resume
  hangman train-lstm --train-set german.txt --from old.safetensors --only ranker --out new.safetensors
  hangman train-lstm --out english.safetensors --steps 2000 --curve curve.png`,
		Args: cobra.MatchAll(noArguments, opts.check),
		RunE: func(cmd *cobra.Command, _ []string) error {
			opts.seedGiven = cmd.Flags().Changed("seed")
			return opts.run(cmd.Context(), a)
		},
	}
	opts.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&opts.Out, "out", "", "save the checkpoint as `FILE`")
	flags.DurationVar(&opts.Duration, "duration", 0, fmt.Sprintf("train for this `TIME` in all, such as 90s or 1h (default %v)", lstm.DefaultDuration))
	flags.IntVar(&opts.Steps, "steps", 0, "train for `N` steps in all, instead of for a time")
	flags.BoolVar(&opts.Resume, "resume", false, "carry on with the run saved in --out")
	flags.BoolVar(&opts.Overwrite, "force", false, "replace an existing --out, or an existing --curve that is not a learning curve")
	flags.BoolVar(&opts.WeightsOnly, "weights-only", false, "make the finished file smaller, by leaving out what only --resume needs")
	flags.StringVar(&opts.curve, "curve", "", "draw the learning curve in `FILE`, whose name ends in .png or .svg")
	flags.IntVar(&opts.Hidden, "hidden", 0, fmt.Sprintf("give the guesser's LSTMs `N` units each, a multiple of 16 (default %d)", lstm.DefaultHidden))
	flags.IntVar(&opts.Depth, "depth", 0, fmt.Sprintf("give the guesser `N` layers of LSTMs, up to 4 (default %d)", lstm.DefaultDepth))
	flags.Float64Var(&opts.Rate, "rate", 0, fmt.Sprintf("set the peak learning rate to `X` (default %v)", lstm.DefaultRate))
	flags.StringVar(&opts.From, "from", "", "start from the weights in `CHECKPOINT`")
	flags.StringVar(&opts.Only, "only", "", "with --from, train only this `NETWORK`: guesser, speller or ranker")
	group(cmd, "Run", "out", "duration", "steps", "resume", "force", "weights-only", "curve")
	group(cmd, "Networks", "hidden", "depth", "rate", "from", "only")
	return cmd
}

func (o *trainOptions) check(*cobra.Command, []string) error {
	switch {
	case o.Out == "":
		return errors.New("train-lstm needs --out FILE, where it saves the checkpoint")
	case o.Duration > 0 && o.Steps > 0:
		return errors.New("give --duration or --steps, not both")
	case o.Only != "" && o.From == "" && !o.Resume:
		return errors.New("--only needs --from CHECKPOINT, for the networks that it does not train")
	case o.Only == "ranker" && o.curve != "":
		return errors.New("--curve draws the guesser and the speller, which --only ranker does not train")
	case o.Resume && o.Overwrite:
		return errors.New("--resume keeps the saved run and --force discards it: give only one")
	}
	return nil
}

func (o *trainOptions) run(ctx context.Context, a *app) error {
	trainer, err := o.prepare(a)
	if err != nil {
		return err
	}

	ctx, stop := interruptible(ctx)
	defer stop()
	training := &report.Training{Only: o.Only}
	bar, said := a.newProgress(), time.Time{}
	err = trainer.Run(ctx, func(p lstm.Progress) {
		training.Add(p)
		bar.show(p.Done, training.Status)
		if bar == nil && time.Since(said) >= lineEvery {
			said = time.Now()
			a.say("%s", training.Line())
		}
	})
	bar.clear()
	if errors.Is(err, context.Canceled) {
		err = fmt.Errorf("interrupted, and saved in %s; to carry on, %s", o.Out, o.howToResume())
	}
	var curveErr error
	if o.curve != "" && training.Stepped() {
		curveErr = a.files().Write(o.curve, func(w io.Writer) error { return training.WriteCurve(w, o.curve) })
	}
	if err != nil {
		if curveErr != nil {
			a.warn(curveErr.Error())
		}
		return err
	}
	_, err = io.WriteString(a.out, message.Plain("Saved "+o.Out+training.Result())+"\n")
	return cmp.Or(curveErr, err)
}

func (o *trainOptions) prepare(a *app) (*lstm.Trainer, error) {
	if err := a.files().Check(a.inputs, o.Overwrite, outfile.Checkpoint("--out", o.Out), outfile.Curve("--curve", o.curve)); err != nil {
		return nil, inputError(err)
	}
	list, err := o.loadList(a)
	if err != nil {
		return nil, err
	}
	o.List, o.Seed, o.Threads, o.Baseline = list, a.seed, a.threads, ngramBaseline
	trainer, err := lstm.NewTrainer(o.TrainOptions)
	if errors.Is(err, fs.ErrExist) {
		return nil, inputErrorf("%s exists: --resume carries on with it, and --force replaces it", o.Out)
	}
	if err != nil {
		return nil, inputError(err)
	}
	if o.seedGiven && trainer.Seed() != a.seed {
		return nil, inputErrorf("cannot resume %s with --seed %d: its run has seed %d", o.Out, a.seed, trainer.Seed())
	}
	o.warnOfForeignWeights(a)
	return trainer, nil
}

// ngramBaseline is the strongest strategy without a network, set as eval sets it for unseen words.
func ngramBaseline(learnt *words.List) (game.Strategy, error) {
	return ensemble.New(ensemble.Options{Strategy: "ngram", List: learnt, Secret: ensemble.SecretUnlisted})
}

// warnOfForeignWeights warns if --from was trained on another list. Later, eval cannot tell: the new checkpoint will name only this list.
// Held-out words are safe, since no network learns one from any list.
func (o *trainOptions) warnOfForeignWeights(a *app) {
	if o.From == "" || o.Resume {
		return
	}
	if from, err := checkpoints.Load(o.From); err == nil && from.ListHash != o.List.Hash() {
		a.warn(o.From + " was trained on another list, so it may have seen the words of a --test-set, and eval will not be able to tell")
	}
}

func (o *trainOptions) howToResume() string {
	switch {
	case o.Resume:
		return "run the same command again"
	case o.Overwrite:
		return "run the same command with --resume in place of --force"
	}
	return "run the same command with --resume"
}
