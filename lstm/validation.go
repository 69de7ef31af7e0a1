package lstm

import (
	"context"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/simgames"
)

// validationWords keeps validation to about a second: a guide to the trend, good to ±4 points.
const validationWords = 500

// Validation is how the networks do on words that they do not learn from.
type Validation struct {
	Step    int
	Games   int     // 0 before the first validation, or if the list is too small to spare a word
	WinRate float64 // of the guesser alone, with [game.DefaultLives]
	Nats    float64 // the speller's mean cost of a word: minus the log of its probability
	// Baseline is the win rate of [TrainOptions.Baseline] on the same words, or 0 without one.
	Baseline float64
}

func (t *Trainer) validate(ctx context.Context) (v Validation, err error) {
	v = Validation{Step: t.schedule.step, Games: min(validationWords, t.validation.Len())}
	if v.Games == 0 {
		return v, nil
	}
	sample, secrets := make([][]game.Letter, v.Games), make([]string, v.Games)
	for i := range sample {
		sample[i] = t.validation.Word(i * t.validation.Len() / v.Games)
		secrets[i] = t.validation.Alphabet().Spell(sample[i])
	}
	if v.WinRate, err = t.winRate(ctx, t.guesser.guesser, secrets); err != nil {
		return Validation{}, err
	}
	if v.Baseline, err = t.baselineWinRate(ctx, secrets); err != nil {
		return Validation{}, err
	}
	speller := assembleSpeller(t.spellers, t.spellers[0].list, neural.Indexes{t.spellers[0].index, t.spellers[1].index})
	for _, spelling := range speller.Score(sample) {
		v.Nats -= spelling.LogChance() / float64(v.Games)
	}
	return v, nil
}

// baselineWinRate plays the baseline the first time that it is asked: training does not change it.
func (t *Trainer) baselineWinRate(ctx context.Context, secrets []string) (float64, error) {
	if t.options.Baseline == nil {
		return 0, nil
	}
	if t.baseline != nil {
		return *t.baseline, nil
	}
	strategy, err := t.options.Baseline(t.spellers[0].list)
	if err != nil {
		return 0, err
	}
	winRate, err := t.winRate(ctx, strategy, secrets)
	if err != nil {
		return 0, err
	}
	t.baseline = &winRate
	return winRate, nil
}

func (t *Trainer) winRate(ctx context.Context, strategy game.Strategy, secrets []string) (float64, error) {
	outcomes, err := simgames.Play(ctx, strategy, t.validation.Alphabet(), secrets, simgames.Options{Threads: t.options.Threads})
	wins := 0
	for _, outcome := range outcomes {
		if outcome.Won {
			wins++
		}
	}
	return float64(wins) / float64(len(secrets)), err
}
