package ensemble

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/ngram"
)

// scenario is one way to fill all the blanks of a board.
type scenario struct {
	fill    []game.Letter // the letter in each blank
	letters game.LetterSet
	weight  float64
}

// sampleScenarios draws about size scenarios from a belief.
func sampleScenarios(b *belief, size int) []scenario {
	blanks, unsolved := 0, []int{}
	for i, pattern := range b.patterns {
		if n := countBlanks(pattern); n > 0 {
			blanks, unsolved = blanks+n, append(unsolved, i)
		}
	}
	samples := make([]ngram.Candidates, len(unsolved))
	if len(unsolved) == 1 {
		samples[0] = b.words[unsolved[0]].Thin(size)
	} else {
		rng := rand.New(rand.NewPCG(uint64(b.board.Guessed()), 0))
		for i, word := range unsolved {
			samples[i] = evenSample(b.words[word], size, rng)
		}
	}

	scenarios := make([]scenario, len(samples[0]))
	fills := make([]game.Letter, 0, blanks*len(scenarios))
	for i := range scenarios {
		s := scenario{weight: samples[0][i].Weight}
		for j, word := range unsolved {
			for at, letter := range samples[j][i].Letters {
				if b.patterns[word][at] == game.Blank {
					fills = append(fills, letter)
				}
			}
		}
		s.fill = fills[len(fills)-blanks:]
		s.letters = game.SetOf(s.fill)
		scenarios[i] = s
	}
	return scenarios
}

// evenSample returns size candidates of equal weight in random order, the heavy ones many times.
func evenSample(candidates ngram.Candidates, size int, rng *rand.Rand) ngram.Candidates {
	sample, at, sum := make(ngram.Candidates, size), 0, candidates[0].Weight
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

// places returns a key for the blanks that hold a letter.
func (s *scenario) places(letter game.Letter) (places uint32) {
	for _, filled := range s.fill {
		// Past 32 blanks this wraps around, and at worst two outcomes are taken as one.
		if places = bits.RotateLeft32(places, 1); filled == letter {
			places ^= 1
		}
	}
	return places
}

// information returns the entropy of a guess's outcome, in nats.
func information(scenarios []scenario, letter game.Letter) (entropy float64) {
	var outcomes [251]float64 // hashed; a prime, so that single places do not collide
	for i := range scenarios {
		s, places := &scenarios[i], uint32(0)
		if s.letters.Has(letter) {
			places = s.places(letter)
		}
		outcomes[places%uint32(len(outcomes))] += s.weight
	}
	for _, p := range outcomes {
		if p > 0 {
			entropy -= p * math.Log(p)
		}
	}
	return entropy
}
