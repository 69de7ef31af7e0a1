package lstm

import (
	"cmp"
	"context"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/simgames"
)

// validationWords keeps validation to about a second. The win rate is then good to ±4 points, enough to show a trend.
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
	if err := t.playBaseline(ctx, secrets); err != nil {
		return Validation{}, err
	}
	v.Baseline = t.baseline
	for _, spelling := range t.speller.Score(sample) {
		v.Nats -= spelling.LogChance() / float64(v.Games)
	}
	return v, nil
}

// playBaseline measures the baseline's win rate on the first call only, since training does not change it.
func (t *Trainer) playBaseline(ctx context.Context, secrets []string) error {
	if t.options.Baseline == nil {
		return nil
	}
	strategy, err := t.options.Baseline(t.learnt)
	if err != nil {
		return err
	}
	if t.baseline, err = t.winRate(ctx, strategy, secrets); err == nil {
		t.options.Baseline = nil
	}
	return err
}

func (t *Trainer) winRate(ctx context.Context, strategy game.Strategy, secrets []string) (float64, error) {
	outcomes, err := simgames.Play(ctx, strategy, t.validation.Alphabet(), secrets, simgames.Options{Threads: t.options.Threads})
	var tally simgames.Tally
	err = cmp.Or(err, tally.Add(outcomes))
	return tally.Score(0).WinRate, err
}
