package lstm

import (
	"errors"
	"fmt"
	"os"

	"github.com/hangman/hangman/checkpoints"
)

// openOut checks that the checkpoint may be written. When resuming, it returns the saved one and
// takes up its seed and schedule.
func (t *Trainer) openOut() (*checkpoints.Checkpoint, error) {
	o := &t.options
	if o.Out == "" {
		return nil, errors.New("training needs a path for its checkpoint")
	}
	if err := checkpoints.CheckWritable(o.Out); err != nil {
		return nil, err
	}
	if !o.Resume {
		if _, err := os.Stat(o.Out); err == nil && !o.Overwrite {
			return nil, fmt.Errorf("%s: %w", o.Out, os.ErrExist)
		}
		return nil, nil
	}

	saved, err := checkpoints.Load(o.Out)
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot resume: %w", err)
	case !saved.Alphabet.Equal(o.List.Alphabet()):
		return nil, fmt.Errorf("cannot resume %s: its alphabet is %q, and the list's is %q", o.Out, saved.Alphabet, o.List.Alphabet())
	case saved.ListHash != o.List.Hash():
		return nil, fmt.Errorf("cannot resume %s: it was trained on another word list", o.Out)
	case saved.Run == nil:
		return nil, fmt.Errorf("cannot resume %s: it holds only weights, without the state of its training", o.Out)
	}
	run := saved.Run
	o.Seed, t.schedule.step, t.schedule.elapsed = run.Seed, run.Step, run.Elapsed
	if o.Steps == 0 && o.Duration == 0 {
		t.schedule.steps, t.schedule.duration = run.Steps, run.Duration
	}
	return saved, nil
}

func (t *Trainer) learners() []*learner {
	return []*learner{t.guesser.learner, t.spellers[0].learner, t.spellers[1].learner}
}

func (t *Trainer) restore(saved *checkpoints.Checkpoint) error {
	for _, l := range t.learners() {
		if err := l.restore(saved); err != nil {
			return err
		}
	}
	return t.guesser.games.UnmarshalBinary(saved.Run.Games)
}

func (t *Trainer) save() error {
	games, err := t.guesser.games.MarshalBinary()
	if err != nil {
		return err
	}
	s := t.schedule
	run := &checkpoints.Run{Seed: t.options.Seed, Step: s.step, Steps: s.steps, Duration: s.duration, Games: games}
	if s.steps == 0 {
		run.Elapsed = s.elapsed // a run in steps keeps the clock out of its bytes
	}
	c := &checkpoints.Checkpoint{Alphabet: t.options.List.Alphabet(), ListHash: t.options.List.Hash(), Run: run}
	for _, l := range t.learners() {
		c.Weights = append(c.Weights, l.weights()...)
		run.Optimiser = append(run.Optimiser, l.state()...)
	}
	if t.options.WeightsOnly && s.done() == 1 {
		c.Run = nil
	}
	return c.Save(t.options.Out)
}
