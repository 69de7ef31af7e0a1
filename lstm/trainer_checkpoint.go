package lstm

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/plumbing/atomicfile"
)

// lockOut keeps other trainers from the run's checkpoint until unlock is called, or reports why the run
// may not write it.
func (o TrainOptions) lockOut() (unlock func(), err error) {
	if err := atomicfile.Check(o.Out); err != nil {
		return nil, err
	}
	unlock, err = atomicfile.Lock(o.Out)
	if err != nil {
		return nil, fmt.Errorf("another trainer is writing %s: stop it, or save under another name", o.Out)
	}
	if _, err := os.Stat(o.Out); err == nil && !o.Overwrite && !o.Resume {
		unlock()
		return nil, fmt.Errorf("%s: %w", o.Out, os.ErrExist)
	}
	return unlock, nil
}

// start says where the run's weights come from, for an error: "resume FILE" or "start from FILE".
func (o TrainOptions) start() string {
	if o.Resume {
		return "resume " + o.Out
	}
	return "start from " + o.From
}

// openStart returns the checkpoint that the run resumes or starts from, or nil if there is none. It copies the settings
// that the checkpoint fixes into the trainer.
func (t *Trainer) openStart() (*checkpoints.Checkpoint, error) {
	o := &t.options
	path, verb := o.From, "start"
	if o.Resume {
		path, verb = o.Out, "resume"
	}
	if path == "" {
		return nil, nil
	}
	saved, err := checkpoints.Load(path)
	if err != nil {
		return nil, fmt.Errorf("cannot %s: %w", verb, err)
	}
	if err := t.adopt(saved); err != nil {
		return nil, fmt.Errorf("cannot %s: %w", o.start(), err)
	}
	return saved, nil
}

// adopt copies a checkpoint's shape into the options and, when resuming, its run's settings and schedule too. It fails
// if they conflict with the options.
func (t *Trainer) adopt(saved *checkpoints.Checkpoint) error {
	o, run, had := &t.options, saved.Run, neural.GuesserShape(saved)
	shape := o.shape(had)
	switch {
	case !saved.Alphabet.Equal(o.List.Alphabet()):
		return message.Error("checkpoint_alphabet",
			`its alphabet is "{alphabet}", and the list's is "{listed}"`, saved.Alphabet, o.List.Alphabet())
	case shape != had && (o.Resume || o.Only != guesserName):
		return message.Error("checkpoint_shape",
			"its hidden width is {width} and its depth {depth}, not {asked_width} and {asked_depth}; to change them, start a new run that trains only the guesser",
			had.Hidden, had.Depth, shape.Hidden, shape.Depth)
	}
	o.Hidden, o.Depth = shape.Hidden, shape.Depth
	if !o.Resume {
		return o.check()
	}
	switch {
	case saved.ListHash != o.List.Hash():
		return message.Error("checkpoint_list", "it was trained on another word list, or by an earlier version that read this list differently")
	case run == nil:
		return errors.New("it holds only weights, without the state of its training")
	case o.Rate != 0 && o.Rate != cmp.Or(run.Rate, DefaultRate):
		return fmt.Errorf("its learning rate is %v, not %v", cmp.Or(run.Rate, DefaultRate), o.Rate)
	case o.Only != "" && o.Only != run.Only:
		return fmt.Errorf("it trains %s, not only the %s", cmp.Or(run.Only, "every network"), o.Only)
	}
	o.Seed, o.Rate, o.Only = run.Seed, run.Rate, run.Only
	t.schedule.step, t.schedule.elapsed = run.Step, run.Elapsed
	if o.Steps == 0 && o.Duration == 0 {
		t.schedule.steps, t.schedule.duration = run.Steps, run.Duration
	}
	return o.check()
}

// restore loads a checkpoint's weights and, when resuming, the state of its run.
func (t *Trainer) restore(saved *checkpoints.Checkpoint) error {
	had := neural.GuesserShape(saved)
	for _, l := range t.learners() {
		if l.net.Name == rankerName && !neural.HasRanker(saved) || l.net.Name == guesserName && t.options.shape(had) != had {
			continue // it starts afresh
		}
		if err := l.load(saved.Weights); err != nil {
			return err
		}
		if t.options.Resume && t.trains(l) {
			if err := l.resume(saved.Run); err != nil {
				return err
			}
		}
	}
	if t.options.Resume && t.options.trains(guesserName) {
		return t.guesser.games.UnmarshalBinary(saved.Run.Games)
	}
	return nil
}

func (t *Trainer) save() error {
	o, s := t.options, t.schedule
	run := &checkpoints.Run{Seed: o.Seed, Step: s.step, Steps: s.steps, Duration: s.duration, Rate: o.Rate, Only: o.Only}
	if s.steps == 0 {
		run.Elapsed = s.elapsed // a run counted in steps omits the time, so that its file is reproducible
	}
	if o.trains(guesserName) {
		var err error
		if run.Games, err = t.guesser.games.MarshalBinary(); err != nil {
			return err
		}
	}
	c := &checkpoints.Checkpoint{Alphabet: o.List.Alphabet(), ListHash: o.List.Hash(), Run: run}
	for _, l := range t.learners() {
		c.Weights = append(c.Weights, l.net.Tensors()...)
		if t.trains(l) {
			run.Optimiser = append(run.Optimiser, l.state()...)
		}
	}
	if o.WeightsOnly && s.done() == 1 {
		c.Run = nil
	}
	return c.Save(o.Out)
}
