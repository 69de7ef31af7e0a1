package lstm

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/kernel"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/words"
)

const (
	// DefaultHidden is the width of the guesser's LSTMs unless [TrainOptions] gives another.
	DefaultHidden = neural.DefaultHidden
	// DefaultDepth is the number of the guesser's blocks unless [TrainOptions] gives another.
	DefaultDepth = neural.DefaultDepth
	// DefaultRate is the peak learning rate unless [TrainOptions] gives another.
	DefaultRate = 0.005
)

// The networks, as [TrainOptions].Only names them.
const (
	guesserName = "guesser"
	spellerName = "speller"
	rankerName  = "ranker"
)

// TrainOptions says what to train on, for how long, and where to keep the result.
type TrainOptions struct {
	// List is the whole word list. Training leaves out the part that [words.List.Split] holds out,
	// and validates on a fiftieth of the rest.
	List *words.List
	// Out is the checkpoint's path.
	Out string
	// Steps or Duration is the length of the whole run, including any part before a resume. If neither is set, a new
	// run lasts [DefaultDuration] and a resumed run keeps its saved length. With Steps, a seed always gives the same
	// file, whatever the number of threads and however often the run is resumed.
	Steps    int
	Duration time.Duration
	// Resume continues the run saved in Out, with that run's seed and weights: Seed and From are not used. Hidden,
	// Depth, Rate and Only must be unset, or match the saved run.
	Resume bool
	// Overwrite allows a new run to replace Out.
	Overwrite bool
	// WeightsOnly makes the finished checkpoint less than half the size, but it cannot be resumed.
	WeightsOnly bool
	Seed        uint64
	// Threads limits the cores used; 0 means all. More than eight do not help.
	Threads int
	// Hidden is the width of each of the guesser's LSTMs: a multiple of 16, up to 1024. The guesser's other layers grow
	// in proportion. The default is the width in the From checkpoint, or else [DefaultHidden].
	Hidden int
	// Depth is the number of the guesser's blocks, each a bidirectional LSTM and a dense layer. It may be up to 4, and
	// Hidden times Depth up to 1024. The default is the depth in the From checkpoint, or else [DefaultDepth].
	Depth int
	// Rate is the peak learning rate of every network, up to 1. The default is [DefaultRate].
	Rate float64
	// From is the path of a checkpoint in the list's alphabet, whose weights the run starts from. If Only is "guesser"
	// and Hidden or Depth differs from the checkpoint's, the guesser starts from random weights.
	From string
	// Only is "guesser", "speller" or "ranker", to train that network and keep the others as they are in From.
	Only string
	// Baseline, if it is not nil, builds a strategy from the words that the networks learn from. It plays the
	// validation words once, to show what the guesser is up against.
	Baseline func(learnt *words.List) (game.Strategy, error)
}

func (o TrainOptions) check() error {
	switch {
	case o.List == nil:
		return errors.New("training needs a word list")
	case o.Out == "":
		return errors.New("training needs a path for its checkpoint")
	case o.Steps < 0 || o.Duration < 0:
		return errors.New("the length of a run cannot be negative")
	case o.Steps > 0 && o.Duration > 0:
		return errors.New("give a run's length in steps or as a duration, not both")
	case o.Hidden < 0 || o.Hidden > neural.MaxHidden || o.Hidden%kernel.Lanes != 0:
		return fmt.Errorf("the hidden width must be a multiple of %d, from %[1]d to %d, not %d", kernel.Lanes, neural.MaxHidden, o.Hidden)
	case o.Depth < 0 || o.Depth > neural.MaxDepth:
		return fmt.Errorf("the depth must be from 1 to %d, not %d", neural.MaxDepth, o.Depth)
	case o.Hidden*o.Depth > neural.MaxHidden:
		return fmt.Errorf("the hidden width times the depth must be at most %d, not %d", neural.MaxHidden, o.Hidden*o.Depth)
	case !(o.Rate >= 0 && o.Rate <= 1):
		return fmt.Errorf("the learning rate must be above 0 and at most 1, not %v", o.Rate)
	case !o.trains(guesserName) && !o.trains(spellerName) && !o.trains(rankerName):
		return fmt.Errorf("there is no network %q; the choices are %s, %s and %s", o.Only, guesserName, spellerName, rankerName)
	case o.Only != "" && o.From == "" && !o.Resume:
		return fmt.Errorf("to train only the %s, name a checkpoint to take the other networks from", o.Only)
	}
	return nil
}

// shape returns the guesser's shape, taking from other whatever the options leave unset.
func (o TrainOptions) shape(other neural.Shape) neural.Shape {
	return neural.Shape{Hidden: cmp.Or(o.Hidden, other.Hidden), Depth: cmp.Or(o.Depth, other.Depth)}
}

// trains reports whether the run changes the named network.
func (o TrainOptions) trains(network string) bool { return o.Only == "" || o.Only == network }
