package propose

import (
	"math"
	"slices"
	"strings"

	"github.com/hangman/hangman/ensemble/internal/propose/lattice"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/usage"
	"github.com/hangman/hangman/internal/wordmodel"
)

const (
	// fewestMadeUp is the smallest sample of made-up words: enough to hold every filling of one blank.
	fewestMadeUp = 26
	// mostInPhrase is about how many known words a slot of a phrase keeps. It saves most of
	// the time of a game's first moves, when the rare words would hardly change a letter's chance.
	mostInPhrase = 2000
)

// slot is one word of a board, with the words that could stand there.
type slot struct {
	// pattern holds usage.Apostrophe where the usage layer takes "don't" as one word.
	pattern    game.Pattern
	guessed    game.LetterSet
	open       int  // the number of letters that a blank can hold
	start, end int  // its characters on the board
	joined     bool // its pattern holds an apostrophe

	// nodes weighs the candidates: first the usage layer's, by their rows in its vocabulary, then the others.
	nodes      []lattice.Node
	vocabulary *usage.Vocabulary
	rows       []int32
	others     wordmodel.Candidates // only Letters, Score and Listed are kept up
	truncated  bool                 // more words fit, and were left out
}

// cutSlots returns a board's words. In English, an apostrophe between letters joins them, and & is "and".
func cutSlots(board game.Board, english bool) []*slot {
	cells := []rune(board.Pattern())
	var slots []*slot
	add := func(start, end int, pattern game.Pattern) {
		slots = append(slots, &slot{pattern: pattern, guessed: board.Guessed(), open: board.Open().Len(), start: start, end: end})
	}
	at := 0
	for _, word := range board.Words() {
		for ; !inWord(board.Alphabet(), cells[at]); at++ {
			if english && cells[at] == '&' {
				add(at, at, usage.Symbols("and"))
			}
		}
		if english && len(slots) > 0 && slots[len(slots)-1].joins(cells, at, word) {
			last := slots[len(slots)-1]
			last.pattern = slices.Concat(last.pattern, game.Pattern{usage.Apostrophe}, word)
			last.end, last.joined = at+len(word), true
		} else {
			add(at, at+len(word), word)
		}
		at += len(word)
	}
	return slots
}

const blankRune = '_'

func inWord(alphabet game.Alphabet, cell rune) bool {
	_, isLetter := alphabet.Letter(cell)
	return isLetter || cell == blankRune
}

// joins reports whether a word that starts at the given cell continues the slot, after an apostrophe.
func (s *slot) joins(cells []rune, at int, word game.Pattern) bool {
	return s.end == at-1 && strings.ContainsRune("'’ʼ", cells[s.end]) && len(s.pattern)+1+len(word) <= game.MaxWordLength
}

func (s *slot) query(prior Prior, size int) wordmodel.Query {
	return wordmodel.Query{Pattern: s.pattern, Guessed: s.guessed, Listed: listedChance[prior.Kind], Size: size}
}

// word returns the letters of a node.
func (s *slot) word(node int) []game.Letter {
	if node < len(s.rows) {
		return s.vocabulary.Word(s.rows[node])
	}
	return s.others[node-len(s.rows)].Letters
}

func (s *slot) listed(node int) bool { return node < len(s.rows) || s.others[node-len(s.rows)].Listed }

// candidate returns a node as a candidate of the given weight.
func (s *slot) candidate(node int, weight float64) wordmodel.Candidate {
	c := wordmodel.Candidate{Letters: s.word(node), Listed: true}
	if node >= len(s.rows) {
		c = s.others[node-len(s.rows)]
	}
	c.Weight, c.Chance = weight, weight*s.nodes[node].Own
	return c
}

// candidates returns the slot's distribution when it is the whole board.
func (s *slot) candidates() wordmodel.Candidates {
	all := make(wordmodel.Candidates, len(s.nodes))
	for i, node := range s.nodes {
		all[i] = s.candidate(i, node.Enter*node.Emit)
	}
	return wordmodel.Normalise(all)
}

// merge adds different words, whose weights are priors. One that the slot has already gains its own chance.
func (s *slot) merge(words wordmodel.Candidates) {
	merged := make([]bool, len(words))
	if len(s.nodes) > 0 && len(words) > 0 {
		places := make(map[string]int, len(words))
		for i := range words {
			places[string(words[i].Letters)] = i
		}
		for node := range s.nodes {
			if i, found := places[string(s.word(node))]; found {
				s.boost(node, words[i])
				merged[i] = true
			}
		}
	}
	for i, c := range words {
		if !merged[i] && c.Weight > 0 {
			s.others = append(s.others, c)
			s.nodes = append(s.nodes, lattice.Node{Enter: c.Weight, Leave: 1, Emit: 1, Own: c.Chance / c.Weight})
		}
	}
}

func (s *slot) boost(node int, by wordmodel.Candidate) {
	n := &s.nodes[node]
	own := n.Enter*n.Own + by.Chance
	n.Enter += by.Chance
	n.Own = own / n.Enter
	if node >= len(s.rows) && by.Listed {
		s.others[node-len(s.rows)].Listed = true
	}
}

// keepListed drops the made-up words, unless they are all that the slot has.
func (s *slot) keepListed() {
	nodes, others := slices.Clone(s.nodes[:len(s.rows)]), wordmodel.Candidates{}
	for i, c := range s.others {
		if c.Listed {
			nodes, others = append(nodes, s.nodes[len(s.rows)+i]), append(others, c)
		}
	}
	if len(nodes) > 0 {
		s.nodes, s.others = nodes, others
	}
}

// complete reports whether the candidates are every word that the prior allows, and not a sample of them.
func (s *slot) complete(prior Prior, size int, candidates wordmodel.Candidates) bool {
	if s.truncated {
		return false
	}
	if prior.Kind == Listed && !slices.ContainsFunc(candidates, isMadeUp) {
		return true
	}
	return math.Pow(float64(s.open), float64(countBlanks(s.pattern))) <= float64(min(size, fewestMadeUp))
}

func isMadeUp(c wordmodel.Candidate) bool { return !c.Listed }

func countBlanks(pattern game.Pattern) (n int) {
	for _, l := range pattern {
		if l == game.Blank {
			n++
		}
	}
	return n
}

// appendFill appends the letters that a word has in a pattern's blanks.
func appendFill(fill, word []game.Letter, pattern game.Pattern) []game.Letter {
	for i, shown := range pattern {
		if shown == game.Blank {
			fill = append(fill, word[i])
		}
	}
	return fill
}
