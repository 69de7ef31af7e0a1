package ngram

import (
	"cmp"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/counts"
	"github.com/hangman/hangman/internal/parallel"
	"github.com/hangman/hangman/internal/tablecache"
	"github.com/hangman/hangman/words"
)

// Model finds the words that fit a board: the listed ones, and those that Kneser-Ney models of the
// list make up. It is immutable and safe for concurrent use.
type Model struct {
	chains    [2]*chain // by direction
	shelves   *shelves
	analogies analogies
	idle      sync.Pool // of *search
}

// NewModel builds the model of a list. Unless cacheDir is empty, its tables are kept there for next time.
func NewModel(list *words.List, cacheDir string) *Model {
	m, letters, cache := &Model{}, list.Alphabet().Len(), tablecache.Dir(cacheDir)
	parallel.For(1+len(m.chains), 0, func(job int) {
		if job == 0 {
			m.shelves = newShelves(list)
			m.analogies = analogies{list, &tally{slots: cache.Get(counts.Key(analogyTable, list, counts.Forward), func() []uint32 {
				return countEndings(list).slots
			})}}
			return
		}
		d := counts.Direction(job - 1)
		m.chains[d] = openChain(cache.Get(counts.Key(chainTable, list, d), func() []uint32 {
			return buildChain(counts.Text(list, d), letters)
		}), letters)
	})
	return m
}

// Query asks for the candidates for one word of a board.
type Query struct {
	Pattern game.Pattern
	Guessed game.LetterSet
	// Listed is the chance, before the board was seen, that the word is listed. If it is 1 and no
	// listed word fits, the answer is made-up words.
	Listed float64
	// Size is about how many words to make up. The time taken is in proportion.
	Size int
}

// Listed words as stand-ins. The listed words that fit a board are a sample of the language, and so
// also of its unlisted words. Where there are many, they know its letters better than the chains do.
const (
	standInsFrom = 5  // fewer are ignored
	standInsHalf = 50 // this many take half of the weight
)

// Candidates returns words that fit, each once, with weights that sum to one. There are none only
// if no letter is left for a blank. The answer depends on the query alone.
func (m *Model) Candidates(q Query) Candidates {
	matches := m.shelves.matches(q.Pattern, q.Guessed)
	if q.Listed == 1 && len(matches) > 0 {
		return m.listed(matches, 1, 0).normalise()
	}
	standIns := 0.0
	if n := float64(len(matches)); q.Listed == 0 && len(matches) >= standInsFrom {
		standIns = n / (n + standInsHalf)
		q.Size = max(int(float64(q.Size)*(1-standIns)), min(q.Size, 64))
	}
	drafts := slices.DeleteFunc(m.draft(q), func(d draft) bool { return m.shelves.among(matches, d.letters) })
	switch {
	case len(drafts) == 0: // whatever the prior said, only listed words are left
		return m.listed(matches, 1, 0).normalise()
	case q.Listed > 0 && len(matches) > 0:
		return m.listed(matches, q.Listed, len(drafts)).withDrafts(drafts, math.Log(1-q.Listed)).normalise()
	}

	best := slices.MaxFunc(drafts, func(a, b draft) int { return cmp.Compare(a.score(), b.score()) })
	found := make(Candidates, 0, len(drafts)+len(matches)).withDrafts(drafts, -best.score()).normalise()
	if standIns > 0 {
		for i := range found {
			found[i].Weight *= 1 - standIns
		}
		for _, i := range matches {
			found = append(found, Candidate{Letters: m.shelves.list.Word(int(i)), Weight: standIns / float64(len(matches)), Listed: true})
		}
	}
	return found
}

// listed returns listed words at their share of the prior, with room for more candidates.
func (m *Model) listed(matches []int32, prior float64, room int) Candidates {
	list, found := m.shelves.list, make(Candidates, 0, len(matches)+room)
	for _, i := range matches {
		chance := prior * list.Weight(int(i)) / m.shelves.weight
		found = append(found, Candidate{Letters: list.Word(int(i)), Weight: chance, Chance: chance, Listed: true})
	}
	return found
}

// withDrafts appends made-up words, their chances multiplied by e to the given power.
func (c Candidates) withDrafts(drafts []draft, logScale float64) Candidates {
	for _, d := range drafts {
		chance := math.Exp(d.score() + logScale)
		c = append(c, Candidate{Letters: d.letters, Weight: chance * d.boost, Chance: chance, Score: d.score()})
	}
	return c
}

// score is the log of the geometric mean of both directions' chances.
func (d draft) score() float64 {
	return (d.logChance[counts.Forward] + d.logChance[counts.Backward]) / 2
}

// draft makes up words, starting from the end where more is revealed: the known letters then rule
// out poor beginnings early.
func (m *Model) draft(q Query) []draft {
	open := m.shelves.list.Alphabet().All() &^ q.Guessed
	if open == 0 && slices.Contains(q.Pattern, game.Blank) {
		return nil
	}
	lean, seed := 0, fnv.New64a()
	for i, l := range q.Pattern {
		if seed.Write([]byte{byte(l)}); l != game.Blank {
			lean += 2*i - (len(q.Pattern) - 1)
		}
	}
	d := counts.Forward
	if lean > 0 {
		d = counts.Backward
	}
	s, _ := m.idle.Get().(*search)
	if s == nil {
		s = new(search)
	}
	defer m.idle.Put(s)
	return s.run(m.chains, d, q.Pattern, open, max(q.Size, 1), rand.New(rand.NewPCG(seed.Sum64(), uint64(q.Guessed))))
}
