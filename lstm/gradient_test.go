package lstm

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/kernel"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/spelling/counts"
)

// checkGradients compares each weight's gradient with finite differences of the loss: along the
// gradient, which checks its size, and along a random direction, which checks the rest of it.
func checkGradients(t *testing.T, l *learner) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, w := range l.net.Weights() { // away from the start, where many gradients are near zero
		for i := range w.Data {
			w.Data[i] += float32(0.03 * rng.NormFloat64())
		}
		w.Pack()
	}
	s := l.shards[0]
	s.lesson.prepare(s)
	loss := func() float64 {
		require.NoError(t, s.run())
		return float64(s.loss)
	}
	dot := func(a, b []float32) (sum float64) {
		for i := range a {
			sum += float64(a[i]) * float64(b[i])
		}
		return sum
	}
	for i, w := range l.net.Weights() {
		loss()
		gradient := append([]float32(nil), s.gradient(i).Data...)
		norm := math.Sqrt(dot(gradient, gradient))
		if w.Name == "ranker.output.bias" { // it moves every candidate alike
			assert.Less(t, norm, 1e-5)
			continue
		}
		require.Greater(t, norm, 1e-3, w.Name)
		mixed := make([]float32, len(gradient))
		for j, g := range gradient {
			mixed[j] = g * float32(rng.NormFloat64()+0.5)
		}
		for _, direction := range [][]float32{gradient, mixed} {
			length := math.Sqrt(dot(direction, direction))
			move := func(by float64) float64 {
				kernel.AddScaled(w.Data, float32(by/length), direction)
				w.Pack()
				return loss()
			}
			// A long step crosses rectifiers' corners and a short one drowns in rounding, and which
			// lies between differs from weight to weight. A wrong gradient is wrong at all of them.
			want, closest := dot(gradient, direction)/length, math.Inf(1)
			allowed := 0.01*norm + 5e-4
			for _, step := range []float64{0.01, 0.003, 0.001} {
				slope := (move(step) - move(-2*step)) / (2 * step)
				move(step)
				if closest = min(closest, math.Abs(slope-want)); closest <= allowed {
					break
				}
			}
			assert.LessOrEqual(t, closest, allowed, w.Name)
		}
	}
}

func TestGuesserGradientsAtTheShippedSizes(t *testing.T) {
	hidden, positions := DefaultHidden, 50
	if testing.Short() { // as under an emulator
		hidden, positions = 32, 16
	}
	// Stock ops go wrong at a width of 128, and a second block has layers that feed three others.
	for _, shape := range []neural.Shape{{Hidden: hidden, Depth: 1}, {Hidden: min(hidden, 128), Depth: 2}} {
		c := newGuesserTask(smallList(t), shape, 1)
		c.halves[0].boards = c.games.Deal(positions)
		c.halves[0].moves = make([]game.Letter, len(c.halves[0].boards))
		checkGradients(t, c.learner)
	}
}

func TestSpellerGradientsAtTheShippedSizes(t *testing.T) {
	c := untrainedSpellerTasks(smallList(t))[counts.Forward]
	c.batchSize, c.updates = 6, 1
	if testing.Short() {
		c.batchSize = 2
	}
	checkGradients(t, c.learner)
}

func TestRankerGradientsAtTheShippedSizes(t *testing.T) {
	c := untrainedRanker(smallList(t))
	c.deal()
	c.halves[0].secrets = c.halves[0].secrets[:6]
	checkGradients(t, c.learner)
}
