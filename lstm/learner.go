package lstm

import (
	"fmt"
	"math"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/internal/network/kernel"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/plumbing/parallel"
)

// lesson is a source of batches for one graph.
type lesson interface {
	// prepare lays the next batch out in the graph and fills its input.
	prepare(*graph) error
	// loss is the lossFunc of the batch last prepared.
	loss(out, dOut kernel.Matrix) float64
}

// shard is one graph's part of a batch. A learner's shards are fixed, and not one for each thread,
// so that the weights do not depend on the number of threads.
type shard struct {
	lesson lesson
	graph  *graph
	loss   float64
	err    error
}

// learner trains one network.
type learner struct {
	net        *neural.Network
	shards     []*shard
	optimisers []*optimiser
	decay      float64 // of the weights
	updates    int
}

func newLearner(net *neural.Network, maxRows int, decay float64, lessons ...lesson) (*learner, error) {
	l := &learner{net: net, optimisers: newOptimisers(net), decay: decay}
	for _, w := range net.Weights() {
		w.Pack()
	}
	for _, lesson := range lessons {
		g, err := newGraph(net, maxRows, lesson.loss)
		if err != nil {
			return nil, err
		}
		l.shards = append(l.shards, &shard{lesson: lesson, graph: g})
	}
	return l, nil
}

// learn makes one update of each network, at the given learning rate.
func learn(learners []*learner, rate float64, threads int) error {
	var shards []*shard
	var updates []func()
	for _, l := range learners {
		l.updates++
		shards = append(shards, l.shards...)
		for i := range l.optimisers {
			updates = append(updates, func() { l.update(i, rate) })
		}
	}
	parallel.For(len(shards), threads, func(i int) {
		s := shards[i]
		if s.err = s.lesson.prepare(s.graph); s.err == nil {
			s.loss, s.err = s.graph.run()
		}
	})
	for _, s := range shards {
		if s.err != nil {
			return s.err
		}
		if math.IsNaN(s.loss) || math.IsInf(s.loss, 0) {
			return fmt.Errorf("the loss became %v", s.loss)
		}
	}
	parallel.For(len(updates), threads, func(i int) { updates[i]() })
	return nil
}

// warmUp is the number of updates over which the rate climbs, while the optimisers' means settle.
const warmUp = 40

func (l *learner) update(weight int, rate float64) {
	gradient := l.shards[0].graph.gradient(weight)
	for _, s := range l.shards[1:] {
		kernel.AddScaled(gradient.Data, 1, s.graph.gradient(weight).Data)
	}
	rate *= min(1, float64(l.updates)/warmUp)
	l.optimisers[weight].step(gradient, l.updates, rate, l.decay)
}

// loss returns the mean loss of the last update's shards.
func (l *learner) loss() float64 {
	total := 0.0
	for _, s := range l.shards {
		total += s.loss
	}
	return total / float64(len(l.shards))
}

// state returns the optimisers' memory. All but the first tensor, the count of updates, share its storage.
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

func (l *learner) weights() []checkpoints.Tensor {
	var tensors []checkpoints.Tensor
	for _, w := range l.net.Weights() {
		tensors = append(tensors, neural.AsTensor(w.Name, w.Matrix))
	}
	return tensors
}

// resume takes up the optimisers' memory from a saved run.
func (l *learner) resume(run *checkpoints.Run) error {
	state := l.state()
	if err := copyTensors(state, run.Optimiser); err != nil {
		return err
	}
	l.updates = int(state[0].Data[0])<<16 + int(state[0].Data[1])
	if l.updates < 0 || l.updates > run.Step {
		return fmt.Errorf("the checkpoint counts %d updates in %d steps", l.updates, run.Step)
	}
	return nil
}

// load takes up the weights from a checkpoint's tensors.
func (l *learner) load(tensors []checkpoints.Tensor) error {
	if err := copyTensors(l.weights(), tensors); err != nil {
		return err
	}
	for _, w := range l.net.Weights() {
		w.Pack()
	}
	return nil
}

func copyTensors(to, from []checkpoints.Tensor) error {
	for _, t := range to {
		data, err := neural.FindTensor(from, t.Name, t.Shape[0], t.Shape[1])
		if err != nil {
			return err
		}
		copy(t.Data, data)
	}
	return nil
}
