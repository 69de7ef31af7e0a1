package lstm

import (
	"cmp"
	"fmt"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/internal/network/kernel"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/plumbing/parallel"
)

// learner trains one network.
type learner struct {
	net *neural.Network
	// Each shard learns from a part of the batch. The number of shards is fixed, so that the weights do not depend on
	// the number of threads.
	shards     []*graph
	optimisers []*optimiser
	decay      float64 // the weight decay
	updates    int
}

func newLearner(net *neural.Network, maxRows int, decay float64, lessons ...lesson) *learner {
	l := &learner{net: net, optimisers: newOptimisers(net), decay: decay}
	for _, lesson := range lessons {
		l.shards = append(l.shards, newGraph(net, maxRows, lesson))
	}
	return l
}

// learn makes one update of each network, at the given learning rate.
func learn(learners []*learner, rate float64, threads int) error {
	var shards []*graph
	var updates []func()
	for _, l := range learners {
		l.updates++
		shards = append(shards, l.shards...)
		for i := range l.optimisers {
			updates = append(updates, func() { l.update(i, rate) })
		}
	}
	errs := make([]error, len(shards))
	parallel.For(len(shards), threads, func(i int) {
		shards[i].lesson.prepare(shards[i])
		errs[i] = shards[i].run()
	})
	if err := cmp.Or(errs...); err != nil {
		return err
	}
	parallel.For(len(updates), threads, func(i int) { updates[i]() })
	return nil
}

// warmUp is the number of updates over which the rate climbs, while the optimisers' means settle.
const warmUp = 40

func (l *learner) update(weight int, rate float64) {
	gradient := l.shards[0].gradient(weight)
	for _, s := range l.shards[1:] {
		kernel.AddScaled(gradient.Data, 1, s.gradient(weight).Data)
	}
	rate *= min(1, float64(l.updates)/warmUp)
	l.optimisers[weight].step(gradient, l.updates, rate, l.decay)
}

// loss returns the mean loss of the last update's shards.
func (l *learner) loss() float64 {
	total := 0.0
	for _, s := range l.shards {
		total += float64(s.loss)
	}
	return total / float64(len(l.shards))
}

// state returns the optimisers' state as tensors. The first holds the count of updates; the rest share their storage
// with the optimisers.
func (l *learner) state() []checkpoints.Tensor {
	// Two base-2¹⁶ digits, because a float32 cannot count past 2²⁴.
	digits := kernel.Matrix{Data: []float32{float32(l.updates >> 16), float32(l.updates & 0xffff)}, Rows: 1, Cols: 2}
	tensors := []checkpoints.Tensor{neural.AsTensor(l.net.Name+".updates", digits)}
	for _, o := range l.optimisers {
		tensors = append(tensors, neural.AsTensor(o.weight.Name+".mean", o.mean))
		if o.square.Data != nil {
			tensors = append(tensors, neural.AsTensor(o.weight.Name+".square", o.square))
		}
	}
	return tensors
}

// resume restores the optimisers' state from a saved run.
func (l *learner) resume(run *checkpoints.Run) error {
	state := l.state()
	for _, t := range state {
		data, err := neural.FindTensor(run.Optimiser, t.Name, t.Shape[0], t.Shape[1])
		if err != nil {
			return err
		}
		copy(t.Data, data)
	}
	l.updates = int(state[0].Data[0])<<16 + int(state[0].Data[1])
	if l.updates < 0 || l.updates > run.Step {
		return fmt.Errorf("the checkpoint counts %d updates in %d steps", l.updates, run.Step)
	}
	return nil
}

// load copies a checkpoint's tensors into the weights. It must copy, because the graphs point at the weights' storage.
func (l *learner) load(tensors []checkpoints.Tensor) error {
	for _, w := range l.net.Weights() {
		data, err := neural.FindTensor(tensors, w.Name, w.Rows, w.Cols)
		if err != nil {
			return err
		}
		copy(w.Data, data)
		w.Pack()
	}
	return nil
}
