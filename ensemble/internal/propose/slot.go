package propose

import (
	"slices"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/ensemble/internal/propose/lattice"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/spelling/candidate"
)

// slot is one word of a board, with its place there and in the lattice.
type slot struct {
	prior.Slot
	start, end int            // its characters on the board
	nodes      []lattice.Node // one for each of its words
}

// cutSlots returns an empty slot for each word of a board, as the language reads it.
func cutSlots(board game.Board, lang *language.Language) (slots []*slot) {
	alphabet, cells := board.Alphabet(), []rune(board.Pattern())
	add := func(start, end int, pattern game.Pattern) {
		slots = append(slots, &slot{Slot: prior.Slot{Text: prior.WordText(pattern), Guessed: board.Guessed()}, start: start, end: end})
	}
	at := 0
	for _, word := range board.Words() {
		for ; !prior.InWord(alphabet, cells[at]); at++ {
			if reading, isSign := lang.Signs[string(cells[at])]; isSign {
				add(at, at, lexicon.Symbols(alphabet, reading))
			}
		}
		if lang.Clitics != nil && len(slots) > 0 && slots[len(slots)-1].continuesWith(cells, at, word) {
			last := slots[len(slots)-1]
			last.Text = prior.WordText(slices.Concat(last.Pattern, game.Pattern{lexicon.Apostrophe(alphabet)}, word))
			last.end, last.Joined = at+len(word), true
		} else {
			add(at, at+len(word), word)
		}
		at += len(word)
	}
	return slots
}

// continuesWith reports whether a word that starts at the given cell follows the slot after an apostrophe.
func (s *slot) continuesWith(cells []rune, at int, word game.Pattern) bool {
	return s.end == at-1 && language.IsApostrophe(cells, s.end) && len(s.Pattern)+1+len(word) <= game.MaxWordLength
}

// makeNodes gives each word a node that weighs it by its prior alone.
func (s *slot) makeNodes() {
	s.nodes = make([]lattice.Node, len(s.Words))
	for i := range s.Words {
		w := &s.Words[i]
		s.nodes[i] = lattice.Node{Enter: w.Weight, Leave: 1, Emit: 1, Own: w.Chance / w.Weight}
	}
}

// multiply multiplies the weight of each word by a factor that depends on its spelling. A nil factor changes nothing.
func (s *slot) multiply(factor func(word []game.Letter) float64) {
	if factor == nil {
		return
	}
	for i := range s.nodes {
		s.nodes[i].Emit *= factor(s.Words[i].Letters)
	}
}

// weighed returns a node's word with a new weight, and with its chance scaled to match.
func (s *slot) weighed(node int, weight float64) candidate.Word {
	w := s.Words[node]
	w.Weight, w.Chance = weight, weight*s.nodes[node].Own
	return w
}
