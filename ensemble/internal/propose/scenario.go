package propose

import (
	"math/rand/v2"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/wordmodel"
)

// Scenario is one way to fill all the blanks of a board.
type Scenario struct {
	Fill    []game.Letter // the letter in each blank
	Letters game.LetterSet
	Weight  float64
}

// Scenarios draws about size scenarios from a belief.
func (b *Belief) Scenarios(size int) []Scenario {
	blanks, unsolved := 0, []int{}
	for i, pattern := range b.patterns {
		if n := countBlanks(pattern); n > 0 {
			blanks, unsolved = blanks+n, append(unsolved, i)
		}
	}
	samples := make([]wordmodel.Candidates, len(unsolved))
	if len(unsolved) == 1 {
		samples[0] = b.Words[unsolved[0]].Thin(size)
	} else {
		rng := rand.New(rand.NewPCG(uint64(b.Board.Guessed()), 0))
		for i, word := range unsolved {
			samples[i] = evenSample(b.Words[word], size, rng)
		}
	}

	scenarios := make([]Scenario, len(samples[0]))
	fills := make([]game.Letter, 0, blanks*len(scenarios))
	for i := range scenarios {
		s := Scenario{Weight: samples[0][i].Weight}
		for j, word := range unsolved {
			for at, letter := range samples[j][i].Letters {
				if b.patterns[word][at] == game.Blank {
					fills = append(fills, letter)
				}
			}
		}
		s.Fill = fills[len(fills)-blanks:]
		s.Letters = game.SetOf(s.Fill)
		scenarios[i] = s
	}
	return scenarios
}

// evenSample returns size candidates of equal weight in random order, the heavy ones many times.
func evenSample(candidates wordmodel.Candidates, size int, rng *rand.Rand) wordmodel.Candidates {
	sample, at, sum := make(wordmodel.Candidates, size), 0, candidates[0].Weight
	for i := range sample {
		for at+1 < len(candidates) && sum < (float64(i)+0.5)/float64(size) {
			at++
			sum += candidates[at].Weight
		}
		sample[i] = candidates[at]
		sample[i].Weight = 1 / float64(size)
	}
	rng.Shuffle(size, func(i, j int) { sample[i], sample[j] = sample[j], sample[i] })
	return sample
}
