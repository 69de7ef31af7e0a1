package propose

import (
	"slices"

	"github.com/hangman/hangman/ensemble/internal/propose/lattice"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/spelling/candidate"
)

// slot is one word of a board, with the words that could stand there.
type slot struct {
	pattern    game.Pattern
	guessed    game.LetterSet
	start, end int  // its characters on the board
	joined     bool // its pattern holds an apostrophe, since the language takes "don't" as one word

	// words holds the candidates, with their priors as weights. The first of them are the lexicon's, and
	// rows holds the row of each of those in the vocabulary, in rising order.
	words      candidate.Set
	vocabulary *lexicon.Vocabulary
	rows       []int32
	// nodes holds each word's node in the lattice.
	nodes []lattice.Node
	// complete says that the words are all that the prior allows, and not a sample of them.
	complete bool
	// fits counts the known words that fit, once that has been asked for.
	fits *int
}

// merge adds different words, with their priors. A word that the slot has already gains the newcomer's chance.
func (s *slot) merge(words candidate.Set) {
	others := make(map[string]int, len(s.words)-len(s.rows))
	for i := len(s.rows); i < len(s.words); i++ {
		others[string(s.words[i].Letters)] = i
	}
	for _, w := range words {
		at, found := others[string(w.Letters)]
		if !found {
			at, found = s.findKnown(w.Letters)
		}
		switch {
		case found:
			s.words[at].Chance += w.Chance
			s.words[at].Weight += w.Chance
			s.words[at].Listed = s.words[at].Listed || w.Listed
			s.words[at].Rare = s.words[at].Rare && !w.Listed
		case w.Weight > 0:
			s.words = append(s.words, w)
		}
	}
}

// findKnown returns the place of a word among those that came from the lexicon.
func (s *slot) findKnown(word []game.Letter) (at int, found bool) {
	if len(s.rows) == 0 {
		return 0, false
	}
	row, _ := s.vocabulary.Find(word)
	return slices.BinarySearch(s.rows, row)
}

// thin resamples the words, and keeps the sum of their priors.
func (s *slot) thin(size int) {
	total := s.words.Normalise()
	s.words, s.rows, s.complete = s.words.Thin(size), nil, false
	s.words.Scale(total)
}

// makeNodes gives each word a node that weighs it by its prior alone.
func (s *slot) makeNodes() {
	s.nodes = make([]lattice.Node, len(s.words))
	for i := range s.words {
		w := &s.words[i]
		s.nodes[i] = lattice.Node{Enter: w.Weight, Leave: 1, Emit: 1, Own: w.Chance / w.Weight}
	}
}

// multiply multiplies the weight of each word by a factor that depends on its spelling.
func (s *slot) multiply(factor func(word []game.Letter) float64) {
	for i := range s.nodes {
		s.nodes[i].Emit *= factor(s.words[i].Letters)
	}
}

// weighed returns one of the words, with a new weight and a chance to match.
func (s *slot) weighed(node int, weight float64) candidate.Word {
	w := s.words[node]
	w.Weight, w.Chance = weight, weight*s.nodes[node].Own
	return w
}

func isMadeUp(w candidate.Word) bool { return !w.Listed }
