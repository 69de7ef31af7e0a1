package lstm

import (
	"context"
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/ngram"
	"github.com/hangman/hangman/simgames"
	"github.com/hangman/hangman/words"
)

func shortRun(t *testing.T, steps int) TrainOptions {
	return TrainOptions{List: smallList(t), Out: filepath.Join(t.TempDir(), "net.safetensors"), Steps: steps, Seed: 7, Hidden: 16}
}

// train runs until the end, or is interrupted after the given step, and returns the checkpoint's bytes.
func train(t *testing.T, options TrainOptions, stopAfter int) []byte {
	trainer, err := NewTrainer(options)
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	err = trainer.Run(ctx, func(p Progress) {
		if p.Step == stopAfter {
			cancel()
		}
	})
	require.Equal(t, ctx.Err(), err)
	data, err := os.ReadFile(options.Out)
	require.NoError(t, err)
	return data
}

func TestASeedGivesTheSameBytesWhateverTheThreadsAndInterruptions(t *testing.T) {
	unbroken := shortRun(t, 3)
	unbroken.Threads = 1
	want := train(t, unbroken, 0)

	broken := shortRun(t, 3)
	broken.Threads = 4
	train(t, broken, 1)
	got := train(t, TrainOptions{List: broken.List, Out: broken.Out, Resume: true, Seed: 99}, 0)
	assert.True(t, string(want) == string(got), "the resumed run ends differently")
}

func TestTheSeedMatters(t *testing.T) {
	weights := func(seed uint64) []float32 {
		options := shortRun(t, 1)
		options.Seed = seed
		trainer, err := NewTrainer(options)
		require.NoError(t, err)
		return trainer.guesser.net.Output().Weights[neural.InputWeight].Data
	}
	assert.NotEqual(t, weights(1)[:8], weights(2)[:8])
}

// heldOutMisses returns the guesser's mean misses on the held-out words, with lives enough to finish each.
func heldOutMisses(t *testing.T, trainer *Trainer) (mean float64) {
	_, heldOut := trainer.options.List.Split()
	secrets := make([]string, heldOut.Len())
	for i := range secrets {
		secrets[i] = heldOut.Alphabet().Spell(heldOut.Word(i))
	}
	outcomes, err := simgames.Play(t.Context(), trainer.guesser.guesser, heldOut.Alphabet(), secrets, simgames.Options{Lives: game.MaxLives})
	require.NoError(t, err)
	for _, outcome := range outcomes {
		mean += float64(outcome.Misses()) / float64(len(outcomes))
	}
	return mean
}

func TestTrainingLowersBothLosses(t *testing.T) {
	if testing.Short() {
		t.Skip("trains for some seconds")
	}
	options := shortRun(t, 25)
	options.Hidden = DefaultHidden
	trainer, err := NewTrainer(options)
	require.NoError(t, err)
	trainer.ranker = nil // it has tests of its own, and its games are slow
	before, err := trainer.validate(context.Background())
	require.NoError(t, err)
	missesBefore := heldOutMisses(t, trainer)
	var first, last Progress
	require.NoError(t, trainer.Run(context.Background(), func(p Progress) {
		if last = p; p.Step == 1 {
			first = p
		}
	}))
	assert.Less(t, last.GuesserLoss, first.GuesserLoss-1)
	assert.Less(t, last.Validation.Nats, before.Nats-1)
	assert.Less(t, heldOutMisses(t, trainer), missesBefore-2)
	assert.Equal(t, 25, last.Validation.Step)
	assert.Zero(t, last.Left)
}

func TestTrainingNeverSeesHeldOutOrValidationWords(t *testing.T) {
	options := shortRun(t, 1)
	trainer, err := NewTrainer(options)
	require.NoError(t, err)
	_, heldOut := options.List.Split()
	for _, unseen := range []*words.List{heldOut, trainer.validation} {
		require.Positive(t, unseen.Len())
		for i := range unseen.Len() {
			assert.False(t, trainer.spellerTasks[0].list.Contains(unseen.Word(i)))
			assert.False(t, trainer.ranker.list.Contains(unseen.Word(i)))
		}
		for _, board := range trainer.guesser.games.Deal(50_000) {
			require.False(t, unseen.Contains(board.Secret))
		}
	}
}

func TestTheBaselinePlaysTheValidationWordsOnceAndUnseen(t *testing.T) {
	options, built := shortRun(t, 1), 0
	var trainer *Trainer
	options.Baseline = func(learnt *words.List) (game.Strategy, error) {
		built++
		for i := range trainer.validation.Len() {
			assert.False(t, learnt.Contains(trainer.validation.Word(i)))
		}
		return ngram.NewBigram(trainer.validation), nil // it has seen them, so it wins some
	}
	trainer, err := NewTrainer(options)
	require.NoError(t, err)
	first, err := trainer.validate(context.Background())
	require.NoError(t, err)
	second, err := trainer.validate(context.Background())
	require.NoError(t, err)
	assert.Greater(t, first.Baseline, first.WinRate)
	assert.Equal(t, first, second)
	assert.Equal(t, 1, built)
}

func TestALossThatTurnsNaNKeepsTheLastCheckpoint(t *testing.T) {
	options := shortRun(t, 5)
	good := train(t, options, 1)
	options.Resume = true
	trainer, err := NewTrainer(options)
	require.NoError(t, err)
	trainer.guesser.net.Layers[1].Weights[neural.BiasWeight].Data[0] = float32(math.NaN())
	require.ErrorContains(t, trainer.Run(context.Background(), nil), "the loss became NaN")
	left, err := os.ReadFile(options.Out)
	require.NoError(t, err)
	assert.True(t, string(good) == string(left))
}

func TestNewTrainerRefuses(t *testing.T) {
	done := shortRun(t, 1)
	done.WeightsOnly = true
	train(t, done, 0)
	c, err := checkpoints.Load(done.Out)
	require.NoError(t, err)
	require.Nil(t, c.Run)

	otherWords, err := words.New(game.English(), []string{"cab", "abba"})
	require.NoError(t, err)
	abc, err := game.NewAlphabet("abc")
	require.NoError(t, err)
	otherLetters, err := words.New(abc, []string{"cab", "abba"})
	require.NoError(t, err)
	for message, options := range map[string]TrainOptions{
		"needs a word list":   {Out: done.Out},
		"needs a path":        {List: done.List},
		"not both":            {List: done.List, Out: done.Out, Steps: 1, Duration: time.Second},
		"negative":            {List: done.List, Out: done.Out, Steps: -1},
		"already exists":      {List: done.List, Out: done.Out},
		"missing":             {List: done.List, Out: filepath.Join(t.TempDir(), "missing", "net")},
		"only weights":        {List: done.List, Out: done.Out, Resume: true},
		"another word list":   {List: otherWords, Out: done.Out, Resume: true},
		`the list's is "abc"`: {List: otherLetters, Out: done.Out, Resume: true},
	} {
		_, err := NewTrainer(options)
		assert.ErrorContains(t, err, message)
	}
}
