package lstm

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/words"
)

// BenchmarkTrainGuesser times the guesser's update, games included, which testdata/torch_speed.py mirrors:
// in the default shape, and in one for a long run.
func BenchmarkTrainGuesser(b *testing.B) {
	list, err := words.Builtin()
	require.NoError(b, err)
	for _, shape := range []neural.Shape{{Hidden: DefaultHidden, Depth: DefaultDepth}, {Hidden: 192, Depth: 2}} {
		task, err := newGuesserTask(list, shape, 1)
		require.NoError(b, err)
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
	require.NoError(b, t.ranker.deal()) // counts the first fold, which serves for hundreds of steps
	for _, threads := range []int{1, 2} {
		b.Run(fmt.Sprint("threads=", threads), func(b *testing.B) {
			t.options.Threads = threads
			for b.Loop() {
				require.NoError(b, t.step())
			}
		})
	}
}

// BenchmarkSpeller scores the benchmark's test words with its shipped speller, and reports their mean cost.
func BenchmarkSpeller(b *testing.B) {
	dir := os.Getenv("HANGMAN_BENCHMARK")
	if dir == "" {
		b.Skip("HANGMAN_BENCHMARK does not name the benchmark's folder")
	}
	train, err := words.ReadFile(filepath.Join(dir, "words_250000_train.txt.gz"), words.Options{})
	require.NoError(b, err)
	test, err := words.ReadFile(filepath.Join(dir, "test.txt.gz"), words.Options{})
	require.NoError(b, err)
	require.True(b, test.Alphabet().Equal(train.Alphabet()))
	c, err := checkpoints.Shipped(train.Hash())
	require.NoError(b, err)
	require.NotNil(b, c, "no shipped checkpoint was trained on this list")
	speller, err := neural.NewSpeller(c, train, "")
	require.NoError(b, err)
	speller.Prepare()
	secrets := make([][]game.Letter, test.Len())
	for i := range secrets {
		secrets[i] = test.Word(i)
	}

	var forward, backward, both float64
	for b.Loop() {
		for _, s := range speller.Score(secrets) {
			forward, backward, both = forward-s.Forward, backward-s.Backward, both-s.LogChance()
		}
	}
	scored := float64(b.N * len(secrets))
	b.ReportMetric(both/scored, "nats/word")
	b.ReportMetric(forward/scored, "forward-nats/word")
	b.ReportMetric(backward/scored, "backward-nats/word")
}
