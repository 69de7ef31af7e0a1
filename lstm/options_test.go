package lstm

import (
	"context"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/internal/network/neural"
)

func load(t *testing.T, path string) *checkpoints.Checkpoint {
	c, err := checkpoints.Load(path)
	require.NoError(t, err)
	return c
}

func TestOnlyChangesOneNetworkOfFrom(t *testing.T) {
	start := shortRun(t, 1)
	train(t, start, 0)
	before := load(t, start.Out)
	for _, only := range []string{guesserName, spellerName, rankerName} {
		options := shortRun(t, 2)
		options.From, options.Only, options.Hidden, options.Seed = start.Out, only, 0, 8
		train(t, options, 1)
		train(t, TrainOptions{List: options.List, Out: options.Out, Resume: true}, 0)
		after := load(t, options.Out)
		require.Len(t, after.Weights, len(before.Weights))
		for i, w := range after.Weights {
			if w.Name == "ranker.output.bias" {
				continue // it has no gradient
			}
			assert.Equal(t, !strings.HasPrefix(w.Name, only), slices.Equal(w.Data, before.Weights[i].Data), "%s with only the %s", w.Name, only)
		}
	}
}

func TestAGuesserOfAnotherShapeStartsAfreshBesideTheOthers(t *testing.T) {
	options := shortRun(t, 1)
	options.From, options.Only, options.Depth = filepath.Join(t.TempDir(), "old"), guesserName, 2
	old := version2(t)
	require.NoError(t, old.Save(options.From))
	train(t, options, 0)
	c := load(t, options.Out)
	assert.Equal(t, neural.Shape{Hidden: options.Hidden, Depth: 2}, neural.GuesserShape(c))
	assert.Equal(t, old.Weights[len(old.Weights)-1], c.Weights[len(c.Weights)-1])
}

func TestFromAddsARankerToVersion1(t *testing.T) {
	options := shortRun(t, 1)
	options.From, options.Only, options.Hidden = filepath.Join(t.TempDir(), "old"), rankerName, 0
	require.NoError(t, version1(t).Save(options.From))
	assert.Contains(t, string(train(t, options, 0)), `"format_version":"3"`)
	assert.True(t, neural.HasRanker(load(t, options.Out)))
}

func TestShapeAndRateAreKeptAndUsed(t *testing.T) {
	moved := func(rate float64) float64 {
		options := shortRun(t, 2)
		options.Hidden, options.Depth, options.Rate = 32, 2, rate
		train(t, options, 1)
		train(t, TrainOptions{List: options.List, Out: options.Out, Resume: true}, 0)
		c := load(t, options.Out)
		require.Equal(t, neural.Shape{Hidden: 32, Depth: 2}, neural.GuesserShape(c))
		_, err := neural.NewGuesser(c)
		require.NoError(t, err)
		return float64(slices.Max(c.Weights[0].Data)) // a bias, which starts at zero
	}
	assert.InEpsilon(t, 10, moved(0.001)/moved(0.0001), 0.01)
}

func TestSettingsThatCannotBeMetAreRefused(t *testing.T) {
	saved := shortRun(t, 2)
	train(t, saved, 1)
	fresh := filepath.Join(t.TempDir(), "net")
	for message, options := range map[string]TrainOptions{
		"multiple of 16":                      {Out: fresh, Hidden: 100},
		"to 1024, not 2048":                   {Out: fresh, Hidden: 2048},
		"at most 1, not NaN":                  {Out: fresh, Rate: math.NaN()},
		`no network "lstm"`:                   {Out: fresh, Only: "lstm", From: saved.Out},
		"take the other networks from":        {Out: fresh, Only: rankerName},
		"cannot start: checkpoint":            {Out: fresh, From: fresh},
		"at most 1024, not 1536":              {Out: fresh, Hidden: 512, Depth: 3},
		"from 1 to 4, not 5":                  {Out: fresh, Depth: 5},
		"its depth 1, not 16 and 2":           {Out: saved.Out, Resume: true, Depth: 2},
		"width is 16 and its depth 1, not 32": {Out: fresh, From: saved.Out, Hidden: 32},
		"rate is 0.005, not 0.1":              {Out: saved.Out, Resume: true, Rate: 0.1},
		"it trains every network":             {Out: saved.Out, Resume: true, Only: rankerName},
	} {
		options.List = saved.List
		_, err := NewTrainer(options)
		assert.ErrorContains(t, err, message)
	}
}

func TestASecondTrainerOnOneCheckpointIsRefused(t *testing.T) {
	options := shortRun(t, 1)
	first, err := NewTrainer(options)
	require.NoError(t, err)
	second, err := NewTrainer(options)
	require.NoError(t, err)
	require.NoError(t, first.Run(context.Background(), func(Progress) {
		assert.ErrorContains(t, second.Run(context.Background(), nil), "another trainer is writing")
		options.Overwrite = true
		_, err := NewTrainer(options)
		assert.ErrorContains(t, err, "another trainer is writing")
	}))
	require.ErrorIs(t, second.Run(context.Background(), nil), os.ErrExist)
	left, err := os.ReadDir(filepath.Dir(options.Out))
	require.NoError(t, err)
	assert.Len(t, left, 1, "the lock's file is removed")
}
