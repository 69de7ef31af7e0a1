package lstm

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/words"
)

// BenchmarkTrainGuesser times the guesser's update, games included, which testdata/torch_speed.py mirrors:
// in the default shape, and in one for a long run.
func BenchmarkTrainGuesser(b *testing.B) {
	list, err := words.Builtin()
	require.NoError(b, err)
	for _, shape := range []neural.Shape{{Hidden: DefaultHidden, Depth: DefaultDepth}, {Hidden: 192, Depth: 2}} {
		task := newGuesserTask(list, shape, 1)
		task.stagger()
		for _, threads := range []int{1, 2} {
			b.Run(fmt.Sprintf("%dx%d/threads=%d", shape.Hidden, shape.Depth, threads), func(b *testing.B) {
				for b.Loop() {
					task.deal()
					require.NoError(b, learn([]*learner{task.learner}, DefaultRate, threads))
					task.play()
				}
				b.ReportMetric(float64(b.N)*float64(task.rows)/b.Elapsed().Seconds(), "positions/s")
			})
		}
	}
}

// BenchmarkTrainStep times a whole step of all the networks.
func BenchmarkTrainStep(b *testing.B) {
	list, err := words.Builtin()
	require.NoError(b, err)
	t, err := NewTrainer(TrainOptions{List: list, Out: filepath.Join(b.TempDir(), "net"), Steps: 3000})
	require.NoError(b, err)
	t.ranker.deal() // counts the first fold, which serves for hundreds of steps
	for _, threads := range []int{1, 2} {
		b.Run(fmt.Sprint("threads=", threads), func(b *testing.B) {
			t.options.Threads = threads
			for b.Loop() {
				require.NoError(b, t.step())
			}
		})
	}
}
