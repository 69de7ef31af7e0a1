package kneserney

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/kernel"
	"github.com/hangman/hangman/internal/spelling/counts"
	"github.com/hangman/hangman/internal/spelling/resample"
)

// particle is the beginning of a word.
type particle struct {
	chance float64 // its letters' probability under the chain, divided by exp(sampler.logScale)
	boost  float64 // 1, or more if it also stands for beginnings that were thinned out
	state  state
	parent int32 // an index in the generation before
	last   game.Letter
}

// sampler builds the words that fit a pattern, one position at a time. It serves one model,
// and one goroutine at a time.
type sampler struct {
	generations [game.MaxWordLength + 1][]particle // by number of letters
	futures     kernel.Matrix                      // the guide's futures for pattern and open, below
	pattern     game.Pattern
	open        game.LetterSet
	weights     []float32
	kept        []resample.Kept
	logScale    float64
	prefetched  uint32 // never read: it only keeps the loads from being optimised away
}

// run returns about k words that fit the pattern, with the open letters in its blanks. They are built
// by one of the chains, and then scored by both.
func (s *sampler) run(chains [2]*chain, pattern game.Pattern, open game.LetterSet, k int, rng *rand.Rand) []Word {
	d := directionFor(pattern)
	c, letters, read := chains[d], slices.Collect(open.Letters()), d.Read(pattern, nil)
	choices := make([][]game.Letter, len(read))
	for i, l := range read {
		if choices[i] = letters; l != game.Blank {
			choices[i] = read[i : i+1]
		}
	}
	if s.open != open || !slices.Equal(s.pattern, pattern) { // a larger sample often follows one of the same board
		c.guide.futures(choices, &s.futures)
		s.pattern, s.open = append(s.pattern[:0], pattern...), open
	}
	s.generations[0] = append(s.generations[0][:0], particle{chance: 1, boost: 1, state: c.start, last: c.boundary})
	s.logScale = 0
	for i := range choices {
		if s.prefetch(c, s.generations[i]); len(choices[i]) == 1 {
			s.extend(c, i, choices[i][0])
		} else {
			s.branch(c, i, choices[i], k, rng.Uint64())
		}
		s.rescale(s.generations[i+1])
	}
	words := s.collect(c, d, len(read))
	s.addScores(chains[1-d], 1-d, words)
	return words
}

// prefetch loads the particles' states into the processor's cache. With no branch between them, the
// loads overlap.
func (s *sampler) prefetch(c *chain, particles []particle) {
	for i := range particles {
		s.prefetched += c.table[c.table[particles[i].state]]
	}
}

// extend adds the same letter to every particle.
func (s *sampler) extend(c *chain, i int, l game.Letter) {
	next := s.generations[i+1][:0]
	for parent, p := range s.generations[i] {
		chance, state := c.step(p.state, l)
		next = append(next, particle{p.chance * float64(chance), p.boost, state, int32(parent), l})
	}
	s.generations[i+1] = next
}

// branch tries each letter after every particle, and keeps about k of the results. The guide's
// futures only steer that choice: they are not part of a particle's chance.
func (s *sampler) branch(c *chain, i int, letters []game.Letter, k int, seed uint64) {
	parents, width := s.generations[i], s.futures.Cols
	futures := s.futures.Slice(i*c.guide.symbols, c.guide.symbols).Data
	s.weights = slices.Grow(s.weights[:0], len(parents)*len(letters))[:len(parents)*len(letters)]
	var chances symbolValues
	for parent := range parents {
		p := &parents[parent]
		c.spread(p.state, letters, &chances)
		weight, ahead, weights := float32(p.chance*p.boost), futures[p.last:], s.weights[parent*len(letters):][:len(letters)]
		for j, l := range letters {
			weights[j] = weight * chances[l&tagMask] * ahead[int(l)*width]
		}
	}

	s.kept = resample.Append(s.kept[:0], s.weights, k, seed)
	next := s.generations[i+1][:0]
	for _, kept := range s.kept {
		parent, l := kept.Index/int32(len(letters)), letters[kept.Index%int32(len(letters))]
		p := &parents[parent]
		chance, state := c.step(p.state, l)
		next = append(next, particle{p.chance * float64(chance), p.boost * float64(kept.Boost), state, parent, l})
	}
	s.generations[i+1] = next
}

// rescale makes the particles' weights sum to one, which keeps long words from underflowing.
func (s *sampler) rescale(particles []particle) {
	total := 0.0
	for i := range particles {
		total += particles[i].chance * particles[i].boost
	}
	for i, scale := 0, 1/total; i < len(particles); i++ {
		particles[i].chance *= scale
	}
	s.logScale += math.Log(total)
}

// collect ends the last generation's words and spells them out.
func (s *sampler) collect(c *chain, d counts.Direction, length int) []Word {
	final := s.generations[length]
	s.prefetch(c, final)
	words, letters := make([]Word, len(final)), make([]game.Letter, len(final)*length)
	for i, p := range final {
		word := letters[i*length:][:length:length]
		for n, at := length, int32(i); n > 0; n-- {
			word[n-1], at = s.generations[n][at].last, s.generations[n][at].parent
		}
		if d == counts.Backward {
			slices.Reverse(word)
		}
		end, _ := c.step(p.state, c.boundary)
		words[i] = Word{Letters: word, Boost: p.boost}
		words[i].Score = (math.Log(p.chance*float64(end)) + s.logScale) / 2
	}
	return words
}

// addScores adds a chain's half of the score to words of one length. It advances all the words together, a letter at a
// time.
func (s *sampler) addScores(c *chain, d counts.Direction, words []Word) {
	if len(words) == 0 {
		return
	}
	readers, length := s.generations[0][:0], len(words[0].Letters)
	for range words {
		readers = append(readers, particle{chance: 1, state: c.start})
	}
	for n := 0; n <= length; n++ {
		at := n
		if d == counts.Backward {
			at = length - 1 - n
		}
		s.prefetch(c, readers)
		for i := range readers {
			r, symbol := &readers[i], c.boundary
			if n < length {
				symbol = words[i].Letters[at]
			}
			chance, state := c.step(r.state, symbol)
			if r.chance, r.state = r.chance*float64(chance), state; n == length || r.chance < 1e-200 {
				words[i].Score += math.Log(r.chance) / 2
				r.chance = 1
			}
		}
	}
	s.generations[0] = readers
}
