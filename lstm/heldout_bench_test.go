package lstm

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/ngram"
	"github.com/hangman/hangman/simgames"
	"github.com/hangman/hangman/words"
)

// benchmarkList reads one of the lists in the folder that HANGMAN_BENCHMARK names.
func benchmarkList(b *testing.B, name string) *words.List {
	dir := os.Getenv("HANGMAN_BENCHMARK")
	if dir == "" {
		b.Skip("HANGMAN_BENCHMARK does not name the benchmark's folder")
	}
	list, err := words.ReadFile(filepath.Join(dir, name+".txt.gz"), words.Options{})
	require.NoError(b, err)
	return list
}

// BenchmarkHeldOutLoss compares the guessers of the checkpoints that HANGMAN_GUESSERS names, with spaces between.
// All are scored on the same boards: those that a player without a network meets on the benchmark's dev words.
func BenchmarkHeldOutLoss(b *testing.B) {
	paths := strings.Fields(os.Getenv("HANGMAN_GUESSERS"))
	if len(paths) == 0 {
		b.Skip("HANGMAN_GUESSERS names no checkpoint")
	}
	train, dev := benchmarkList(b, "words_250000_train"), benchmarkList(b, "dev")
	secrets := make([]string, dev.Len())
	for i := range secrets {
		secrets[i] = dev.Alphabet().Spell(dev.Word(i))
	}
	games, err := simgames.Play(b.Context(), ngram.NewEM(train), train.Alphabet(), secrets, simgames.Options{})
	require.NoError(b, err)

	for _, path := range paths {
		b.Run(filepath.Base(path), func(b *testing.B) {
			c, err := checkpoints.Load(path)
			require.NoError(b, err)
			guesser, err := neural.NewGuesser(c)
			require.NoError(b, err)
			pass := neural.NewInference(guesser.Net)
			var loss, boards float64
			for b.Loop() {
				for i, played := range games {
					for board := range played.Replay() {
						loss += crossEntropy(guesser, pass, board, game.SetOf(dev.Word(i)))
						boards++
					}
				}
			}
			b.ReportMetric(loss/boards, "nats/board")
		})
	}
}

// crossEntropy is the cost of the network's own odds on a board of one word, in nats, summed over
// whether each open letter is in the secret. Guess would scale some of them up.
func crossEntropy(guesser *neural.Guesser, pass *neural.Inference, board game.Board, secret game.LetterSet) (nats float64) {
	pattern := board.Words()[0]
	pass.Batch.Arrange(1, func(int) int { return len(pattern) })
	guesser.Encode(pass.Input(), &pass.Batch, 0, pattern, board.Guessed())
	odds := neural.Odds(pass.Run(), &pass.Batch, 0, pattern)
	for letter := range board.Open().Letters() {
		nats += math.Log1p(float64(odds[letter]))
		if secret.Has(letter) {
			nats -= math.Log(float64(odds[letter]))
		}
	}
	return nats
}

// BenchmarkSpeller scores the benchmark's test words with its shipped speller, and reports their mean cost.
func BenchmarkSpeller(b *testing.B) {
	train, test := benchmarkList(b, "words_250000_train"), benchmarkList(b, "test")
	require.True(b, test.Alphabet().Equal(train.Alphabet()))
	c, err := checkpoints.Shipped(train.Hash())
	require.NoError(b, err)
	require.NotNil(b, c, "no shipped checkpoint was trained on this list")
	speller, err := neural.NewSpeller(c, train, "")
	require.NoError(b, err)
	speller.Indexes() // it counts the list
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
