package prior

import (
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/internal/spelling/kneserney"
)

// Slot is a part of a board, with the candidates that could stand there.
type Slot struct {
	Text
	Guessed game.LetterSet
	Role    Role
	Joined  bool // its pattern holds an apostrophe, since the language takes "don't" as one word

	// Spelling is the Kneser-Ney models, which make up about Size words. Excluded is the number of secrets that the
	// board rules out, any of which may be among the candidates.
	Spelling       *kneserney.Model
	Size, Excluded int
	fewest         int // the smallest sample of made-up words

	// Words holds the candidates, with their priors as weights. The lexicon's words come first, and Rows holds their
	// rows in Vocabulary, in rising order.
	Words      candidate.Set
	Vocabulary *lexicon.Vocabulary
	Rows       []int32
	// Complete says that the words are all that the prior allows, and not a sample of them.
	Complete bool
}

func (s *Slot) fillFrom(sources []Weighted) {
	for _, source := range sources {
		if weight := source.Weights[s.Role]; weight > 0 {
			source.Fill(s, weight)
		}
	}
}

// Add adds distinct words, with their priors. If the slot already has a word, the two chances are summed.
func (s *Slot) Add(words candidate.Set) {
	if len(words) == 0 {
		return
	}
	find := s.finder()
	for _, w := range words {
		at, found := find(w.Letters)
		switch {
		case found:
			s.Words[at].Chance += w.Chance
			s.Words[at].Weight += w.Chance
			s.Words[at].Listed = s.Words[at].Listed || w.Listed
			s.Words[at].Rare = s.Words[at].Rare && !w.Listed
		case w.Weight > 0:
			s.Words = append(s.Words, w)
		}
	}
}

// finder returns a function that gives a word's index in s.Words. Call finder again after adding words.
func (s *Slot) finder() func(word []game.Letter) (at int, found bool) {
	others := make(map[string]int, len(s.Words)-len(s.Rows))
	for i := len(s.Rows); i < len(s.Words); i++ {
		others[string(s.Words[i].Letters)] = i
	}
	return func(word []game.Letter) (int, bool) {
		if at, found := others[string(word)]; found {
			return at, true
		}
		return s.findKnown(word)
	}
}

// findKnown returns a word's index in s.Words, if the word came from the lexicon.
func (s *Slot) findKnown(word []game.Letter) (at int, found bool) {
	if len(s.Rows) == 0 {
		return 0, false
	}
	row, _ := s.Vocabulary.Find(word)
	return slices.BinarySearch(s.Rows, row)
}

// thin resamples the words, and keeps the sum of their priors.
func (s *Slot) thin(size int) {
	total := s.Words.Normalise()
	s.Words, s.Rows, s.Complete = s.Words.Thin(size), nil, false
	s.Words.Scale(total)
}

// HasListed reports whether any of the words is not made up.
func (s *Slot) HasListed() bool {
	return slices.ContainsFunc(s.Words, func(w candidate.Word) bool { return w.Listed })
}
