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
}

func (t *Trainer) validate(ctx context.Context) (Validation, error) {
	v := Validation{Step: t.schedule.step, Games: min(validationWords, t.validation.Len())}
	if v.Games == 0 {
		return v, nil
	}
	alphabet := t.validation.Alphabet()
	sample, secrets := make([][]game.Letter, v.Games), make([]string, v.Games)
	for i := range sample {
		sample[i] = t.validation.Word(i * t.validation.Len() / v.Games)
		secrets[i] = alphabet.Spell(sample[i])
	}
	outcomes, err := simgames.Play(ctx, t.guesser.guesser, alphabet, secrets, simgames.Options{Lives: game.DefaultLives, Threads: t.options.Threads})
	if err != nil {
		return Validation{}, err
	}
	for i, spelling := range assembleSpeller(t.spellers, t.spellers[0].list, neural.Indexes{t.spellers[0].index, t.spellers[1].index}).Score(sample) {
		if v.Nats -= spelling.LogChance() / float64(v.Games); outcomes[i].Won {
			v.WinRate++
		}
	}
	v.WinRate /= float64(v.Games)
	return v, nil
}
