package game

import (
	"fmt"
	"slices"
)

// Give shows the secret's letters at the given positions for free: indexes of characters in
// [Board.Pattern]. Their other copies stay hidden. See [Board.Given].
func (g *Game) Give(positions ...int) error {
	for _, i := range positions {
		if i < 0 || i >= len(g.secret) || g.board.cells[i] != blankRune {
			return fmt.Errorf("position %d is not a blank", i+1)
		}
	}
	g.give(positions)
	return nil
}

// GiveEnds shows the first and the last letter of each word for free, as [Game.Give] does.
func (g *Game) GiveEnds() {
	g.give(slices.DeleteFunc(g.blanks(), g.insideWord))
}

// GiveLetters shows each of the letters for free, as [Game.Give] does. A letter is shown wherever it starts or ends a
// word or, if it does neither, where it first occurs. So "ab" turns banana into b____a.
func (g *Game) GiveLetters(letters string) error {
	given, err := readFree(g.board.alphabet, "given", letters)
	if err != nil {
		return err
	}
	var positions []int
	for l := range given.Letters() {
		r := g.board.alphabet.Rune(l)
		places := slices.DeleteFunc(g.blanks(), func(i int) bool { return g.secret[i] != r })
		if len(places) == 0 && !g.board.given.Has(l) {
			return fmt.Errorf("the given letter %q is not hidden in the secret", r)
		}
		ends := slices.DeleteFunc(slices.Clone(places), g.insideWord)
		if len(ends) == 0 && !g.board.given.Has(l) {
			ends = places[:1]
		}
		positions = append(positions, ends...)
	}
	g.give(positions)
	return nil
}

// RevealLetters shows every copy of each of the letters for free, so "aeiou" turns banana into _a_a_a. None
// of them can be guessed afterwards. Those that the secret lacks become [Board.Absent].
func (g *Game) RevealLetters(letters string) error {
	revealed, err := readFree(g.board.alphabet, "revealed", letters)
	if err != nil {
		return err
	}
	revealed &= g.board.Open()
	var found LetterSet
	g.board.cells = slices.Clone(g.board.cells) // earlier boards share the old slice
	for i, r := range g.secret {
		if l, ok := g.board.alphabet.Letter(r); ok && revealed.Has(l) {
			g.board.cells[i] = r
			found = found.With(l)
		}
	}
	g.board.hits |= found
	g.board.given &^= found
	g.board.absent |= revealed &^ found
	return nil
}

// blanks returns the positions that are still hidden.
func (g *Game) blanks() []int {
	var positions []int
	for i, cell := range g.board.cells {
		if cell == blankRune {
			positions = append(positions, i)
		}
	}
	return positions
}

// insideWord reports whether a position has a letter on both sides.
func (g *Game) insideWord(i int) bool {
	return i > 0 && i+1 < len(g.secret) && IsLetter(g.secret[i-1]) && IsLetter(g.secret[i+1])
}

// give shows the letters at the positions, which must be blanks, and marks them as given.
func (g *Game) give(positions []int) {
	g.board.cells = slices.Clone(g.board.cells) // earlier boards share the old slice
	for _, i := range positions {
		l, _ := g.board.alphabet.Letter(g.secret[i])
		g.board.cells[i] = g.secret[i]
		g.board.given = g.board.given.With(l)
	}
}
