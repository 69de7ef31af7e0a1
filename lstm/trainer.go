package lstm

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/hangman/hangman/internal/counts"
	"github.com/hangman/hangman/words"
)

const (
	saveEvery     = 30 * time.Second
	validateEvery = time.Minute
	// lossMemory is the number of steps over which the reported losses are smoothed.
	lossMemory = 50
)

// TrainOptions says what to train on, for how long, and where to keep the result.
type TrainOptions struct {
	// List is the whole word list. Training leaves out the part that [words.List.Split] holds out,
	// and validates on the part that [words.List.InnerSplit] takes from the rest.
	List *words.List
	// Out is the checkpoint's path.
	Out string
	// Steps or Duration is the length of the whole run, including any part before a resume. With
	// neither it is [DefaultDuration], or on resuming what it was before. With Steps, a seed always gives the
	// same file, whatever the threads and however often the run is resumed.
	Steps    int
	Duration time.Duration
	// Resume continues the run saved in Out, with that run's seed.
	Resume bool
	// Overwrite allows a new run to replace Out.
	Overwrite bool
	// WeightsOnly makes the finished checkpoint less than half the size, but it cannot be resumed.
	WeightsOnly bool
	Seed        uint64
	// Threads limits the cores used; 0 means all. More than four do not help.
	Threads int
}

// Progress is the state of a run after a step.
type Progress struct {
	Step            int
	Done            float64 // from 0 to 1
	Elapsed, Left   time.Duration
	BoardsPerSecond float64
	GuesserLoss     float64    // nats a board
	SpellerLoss     float64    // nats a word, given its length
	Validation      Validation // the latest
}

// Trainer trains the guesser and the speller into one checkpoint.
type Trainer struct {
	options    TrainOptions
	schedule   schedule
	guesser    *guesserCourse
	spellers   [2]*spellerCourse
	validation *words.List
}

// NewTrainer checks the options, and loads the run to resume if there is one. It writes nothing, and
// its errors are all about its input.
func NewTrainer(options TrainOptions) (*Trainer, error) {
	switch {
	case options.List == nil:
		return nil, errors.New("training needs a word list")
	case options.Steps < 0 || options.Duration < 0:
		return nil, errors.New("the length of a run cannot be negative")
	case options.Steps > 0 && options.Duration > 0:
		return nil, errors.New("give a run's length in steps or as a duration, not both")
	}
	t := &Trainer{options: options, schedule: schedule{steps: options.Steps, duration: options.Duration}}
	saved, err := t.openOut()
	if err != nil {
		return nil, err
	}
	if t.schedule.steps == 0 && t.schedule.duration == 0 {
		t.schedule.duration = DefaultDuration
	}

	train, _ := options.List.Split()
	learn, validation := train.InnerSplit()
	if t.validation = validation; learn.Len() == 0 {
		return nil, errors.New("the list has too few words: none is left to learn from once some are held out")
	}
	if t.guesser, err = newGuesserCourse(learn, t.options.Seed); err != nil {
		return nil, err
	}
	for d := range t.spellers {
		if t.spellers[d], err = newSpellerCourse(learn, counts.Direction(d), t.options.Seed); err != nil {
			return nil, err
		}
	}
	if saved != nil {
		if err := t.restore(saved); err != nil {
			return nil, fmt.Errorf("cannot resume %s: %w", options.Out, err)
		}
	}
	return t, nil
}

// Run trains to the end of the run, and calls report, if it is not nil, after every step.
//
// It saves at the start, twice a minute and at the end. If ctx is cancelled it saves and returns
// ctx's error. On any other error the last good checkpoint stays in place.
func (t *Trainer) Run(ctx context.Context, report func(Progress)) error {
	if !t.options.Resume {
		if err := t.save(); err != nil {
			return err
		}
	}
	var progress Progress
	start, before, boards := time.Now(), t.schedule, 0
	saved, validated := start, start.Add(-validateEvery*3/4)
	for t.schedule.done() < 1 && ctx.Err() == nil {
		if err := t.step(); err != nil {
			return fmt.Errorf("training stopped at step %d, and %s keeps the last good weights: %w", t.schedule.step+1, t.options.Out, err)
		}
		spent := time.Since(start)
		t.schedule.elapsed = before.elapsed + spent
		boards += len(t.guesser.moves)
		t.measure(&progress, t.schedule.step-before.step)
		progress.BoardsPerSecond = float64(boards) / spent.Seconds()
		progress.Left = time.Duration(float64(spent) * (1 - progress.Done) / max(progress.Done-before.done(), 1e-9))

		if progress.Done < 1 && time.Since(saved) >= saveEvery {
			if err := t.save(); err != nil {
				return err
			}
			saved = time.Now()
		}
		if progress.Done == 1 || time.Since(validated) >= validateEvery {
			if v, err := t.validate(ctx); err == nil {
				progress.Validation, validated = v, time.Now()
			} else if ctx.Err() == nil {
				return err
			}
		}
		if report != nil {
			report(progress)
		}
	}
	if err := t.save(); err != nil || t.schedule.done() == 1 {
		return err
	}
	return ctx.Err()
}

// step updates the guesser, and each speller that is due.
func (t *Trainer) step() error {
	learners := []*learner{t.guesser.learner}
	for _, s := range t.spellers {
		if s.due(t.schedule.done()) {
			learners = append(learners, s.learner)
		}
	}
	t.guesser.deal()
	if err := learn(learners, t.schedule.rate(), t.options.Threads); err != nil {
		return err
	}
	t.guesser.play()
	t.schedule.step++
	return nil
}

// measure brings p up to date after the given number of steps in this process.
func (t *Trainer) measure(p *Progress, steps int) {
	p.Step, p.Done, p.Elapsed = t.schedule.step, t.schedule.done(), t.schedule.elapsed
	weight := 1 / float64(min(steps, lossMemory))
	p.GuesserLoss += weight * (t.guesser.loss() - p.GuesserLoss)
	p.SpellerLoss += weight * ((t.spellers[0].learner.loss()+t.spellers[1].learner.loss())/2 - p.SpellerLoss)
}
