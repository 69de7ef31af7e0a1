// Package kneserney makes up words that fit a pattern, from two Kneser-Ney models of a word list: one
// that reads each word from its start, and one from its end.
package kneserney

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/plumbing/parallel"
	"github.com/hangman/hangman/internal/plumbing/tablecache"
	"github.com/hangman/hangman/internal/spelling/counts"
	"github.com/hangman/hangman/words"
)

// Model holds a list's two Kneser-Ney models, one for each direction. It is immutable and safe for concurrent use.
type Model struct {
	chains  [2]*chain // by direction
	letters game.LetterSet
	idle    sync.Pool // of *sampler
}

// New builds the model of a list, or takes its tables from the cache.
func New(list *words.List, cache tablecache.Dir) *Model {
	order := maxOrder
	if list.Folder() != nil {
		order = builtinOrder
	}
	return newModel(list.Alphabet(), func(d counts.Direction) []uint32 {
		return counts.Cached(cache, fmt.Sprint(chainTable, ", order ", order), list, d, func() []uint32 {
			return buildChain(counts.Text(list, d, 1), list.Alphabet().Len(), order)
		})
	})
}

// sketchWords is about how many words a sketch learns from. It was set by hand.
const sketchWords = 3000

// Sketch builds a rough model from at most about 3,000 of a list's words, in a few milliseconds. That model knows which
// letters go together, but few whole stems and endings.
func Sketch(list *words.List) *Model {
	return newModel(list.Alphabet(), func(d counts.Direction) []uint32 {
		return buildChain(counts.Text(list, d, 1+list.Len()/sketchWords), list.Alphabet().Len(), maxOrder)
	})
}

func newModel(alphabet game.Alphabet, tableOf func(counts.Direction) []uint32) *Model {
	m := &Model{letters: alphabet.All()}
	m.idle.New = func() any { return new(sampler) }
	parallel.For(len(m.chains), 0, func(d int) {
		m.chains[d] = openChain(tableOf(counts.Direction(d)), alphabet.Len())
	})
	return m
}

// Word is a made-up word of a sample.
type Word struct {
	Letters []game.Letter
	// Score is the mean of the word's log-probabilities in the two directions.
	Score float64
	// Boost multiplies the word's weight. It is 1, or more if the word also stands for words left out of the sample.
	Boost float64
}

// Sample returns about size different words that fit a pattern, with no guessed letter in a blank. It
// returns all of them if there are no more than that. The sample depends on the arguments alone.
func (m *Model) Sample(pattern game.Pattern, guessed game.LetterSet, size int) []Word {
	open := m.letters &^ guessed
	if open == 0 && slices.Contains(pattern, game.Blank) {
		return nil
	}
	seed := fnv.New64a()
	for _, l := range pattern {
		seed.Write([]byte{byte(l)})
	}
	rng := rand.New(rand.NewPCG(seed.Sum64(), uint64(guessed)))
	s := m.idle.Get().(*sampler)
	defer m.idle.Put(s)
	return s.run(m.chains, pattern, open, max(size, 1), rng)
}

// directionFor returns the direction that starts from the end where more is revealed: the known letters then rule out
// poor beginnings early.
func directionFor(pattern game.Pattern) counts.Direction {
	lean := 0
	for i, l := range pattern {
		if l != game.Blank {
			lean += 2*i - (len(pattern) - 1)
		}
	}
	if lean > 0 {
		return counts.Backward
	}
	return counts.Forward
}

// Score returns a word's log-probability, as [Word.Score] gives it.
func (m *Model) Score(word []game.Letter) float64 {
	s := m.idle.Get().(*sampler)
	defer m.idle.Put(s)
	scored := []Word{{Letters: word}}
	for d, c := range m.chains {
		s.addScores(c, counts.Direction(d), scored)
	}
	return scored[0].Score
}
