package lstm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/internal/lexicon/holdout"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/words"
)

const (
	saveEvery     = 30 * time.Second
	validateEvery = time.Minute
	// lossMemory is the number of steps over which the reported losses are smoothed.
	lossMemory = 50
	// idleStep is how long a timed run waits when no network is due. That happens only if Only leaves out the guesser.
	idleStep = 10 * time.Millisecond
)

// Progress is the state of a run after a step.
type Progress struct {
	Step            int
	Done            float64 // from 0 to 1
	Elapsed, Left   time.Duration
	BoardsPerSecond float64
	GuesserLoss     float64    // in nats per board
	SpellerLoss     float64    // in nats per word, given its length
	Validation      Validation // the latest
	// RankerGain is the nats per board that the ranker saves, compared with the Kneser-Ney models alone, in telling the
	// secret from the other words on its shortlist. It is 0 unless the run trains a ranker.
	RankerGain float64
}

// Trainer trains the guesser, the speller and the ranker into one checkpoint.
type Trainer struct {
	options      TrainOptions
	schedule     schedule
	guesser      *guesserTask
	spellerTasks [2]*spellerTask
	speller      *neural.Speller // assembled from the networks of spellerTasks
	ranker       *rankerTask     // nil if the checkpoint has none
	learnt       *words.List
	validation   *words.List
	baseline     float64 // the baseline's win rate; options.Baseline is set to nil once it has played
}

// NewTrainer checks the options, and loads the run to resume if there is one. It saves nothing, and
// its errors are all about its input.
func NewTrainer(options TrainOptions) (*Trainer, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	unlock, err := options.lockOut()
	if err != nil {
		return nil, err
	}
	defer unlock()
	t := &Trainer{options: options, schedule: schedule{steps: options.Steps, duration: options.Duration}}
	saved, err := t.openStart()
	if err != nil {
		return nil, err
	}
	if t.schedule.steps == 0 && t.schedule.duration == 0 {
		t.schedule.duration = DefaultDuration
	}
	if err := t.addTasks(saved); err != nil {
		return nil, err
	}
	if saved != nil {
		if err := t.restore(saved); err != nil {
			return nil, fmt.Errorf("cannot %s: %w", options.start(), err)
		}
	}
	if !t.options.Resume && t.options.trains(guesserName) {
		t.guesser.stagger()
	}
	return t, nil
}

// addTasks sets up each network's task, with random weights. saved may be nil.
func (t *Trainer) addTasks(saved *checkpoints.Checkpoint) error {
	o := t.options
	train, _ := o.List.Split()
	t.learnt, t.validation = train.Partition(holdout.ForValidation)
	if t.learnt.Len() == 0 {
		return errors.New("the list has too few words: none is left to learn from once some are held out")
	}
	t.guesser = newGuesserTask(t.learnt, o.shape(neural.Shape{Hidden: DefaultHidden, Depth: DefaultDepth}), o.Seed)
	t.speller = neural.AssembleSpeller(neural.WireSpeller(t.learnt.Alphabet()), t.learnt, "")
	for d, index := range t.speller.Indexes() {
		t.spellerTasks[d] = newSpellerTask(t.learnt, t.speller.Nets[d], index, o.Seed)
	}
	// A checkpoint without a ranker gets one only from a new run that trains it.
	if saved == nil || neural.HasRanker(saved) || !o.Resume && o.trains(rankerName) {
		t.ranker = newRankerTask(t.learnt, t.speller.Nets, o.Seed)
	}
	return nil
}

// learners returns every network of the checkpoint.
func (t *Trainer) learners() []*learner {
	all := []*learner{t.guesser.learner, t.spellerTasks[0].learner, t.spellerTasks[1].learner}
	if t.ranker != nil {
		all = append(all, t.ranker.learner)
	}
	return all
}

// trains reports whether the run changes a network.
func (t *Trainer) trains(l *learner) bool {
	network, _, _ := strings.Cut(l.net.Name, ".")
	return t.options.trains(network)
}

// Seed returns the run's seed: that of the options or, when resuming, the saved one.
func (t *Trainer) Seed() uint64 { return t.options.Seed }

// Run trains to the end of the run, and calls report, if it is not nil, after every step.
//
// It saves at the start, twice a minute and at the end. If ctx is cancelled it saves and returns
// ctx's error. On any other error the last good checkpoint stays in place. It fails at once if another
// trainer, in any process, is running with the same Out.
func (t *Trainer) Run(ctx context.Context, report func(Progress)) error {
	unlock, err := t.options.lockOut()
	if err != nil {
		return err
	}
	defer unlock()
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

// step updates each network that the run trains, if it is due.
func (t *Trainer) step() error {
	o, done := t.options, t.schedule.done()
	var learners []*learner
	if o.trains(guesserName) {
		t.guesser.deal()
		learners = append(learners, t.guesser.learner)
	}
	for _, s := range t.spellerTasks {
		if o.trains(spellerName) && s.due(done) {
			learners = append(learners, s.learner)
		}
	}
	if t.ranker != nil && o.trains(rankerName) && t.ranker.due(done) {
		t.ranker.deal()
		learners = append(learners, t.ranker.learner)
	}
	if len(learners) == 0 && t.schedule.steps == 0 {
		time.Sleep(idleStep)
	}
	if err := learn(learners, cmp.Or(o.Rate, DefaultRate)*t.schedule.rate(), o.Threads); err != nil {
		return err
	}
	if o.trains(guesserName) {
		t.guesser.play()
	}
	t.schedule.step++
	return nil
}

// measure brings p up to date after the given number of steps in this process.
func (t *Trainer) measure(p *Progress, steps int) {
	p.Step, p.Done, p.Elapsed = t.schedule.step, t.schedule.done(), t.schedule.elapsed
	weight := 1 / float64(min(steps, lossMemory))
	p.GuesserLoss += weight * (t.guesser.loss() - p.GuesserLoss)
	p.SpellerLoss += weight * ((t.spellerTasks[0].learner.loss()+t.spellerTasks[1].learner.loss())/2 - p.SpellerLoss)
	if t.ranker != nil {
		p.RankerGain += weight * (t.ranker.gain() - p.RankerGain)
	}
}
