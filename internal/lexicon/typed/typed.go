// Package typed reads a board that a person typed, with a word list to settle what its letters cannot:
// whether a hyphen is a blank, as in "hang-an", or joins the words of a solved board, as in "hang-on".
package typed

import (
	"slices"
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// Board parses a board as [game.ParseBoardWith] does, in the list's alphabet. Where hyphens could be blanks or
// punctuation, they are blanks if listed words then fit the board. Otherwise they are punctuation if they stand between
// listed words.
func Board(list *words.List, pattern, wrong string, lives int, rules game.Rules) (game.Board, error) {
	alphabet := list.Alphabet()
	if text := strings.Join(strings.Fields(pattern), " "); hasOnlyInnerHyphens(text) {
		asBlanks, err := game.NewBoardWith(alphabet, strings.ReplaceAll(text, "-", "_"), wrong, lives, rules)
		if err == nil && listedWordsFit(list, asBlanks) {
			return asBlanks, nil
		}
		solved, err := game.NewBoardWith(alphabet, text, wrong, lives, rules)
		if err == nil && isCompound(solved) && listedWordsFit(list, solved) {
			return solved, nil
		}
	}
	return game.ParseBoardWith(alphabet, pattern, wrong, lives, rules)
}

// hasOnlyInnerHyphens reports whether hyphens are a pattern's only possible blanks, and each stands
// between two letters.
func hasOnlyInnerHyphens(pattern string) bool {
	cells := []rune(" " + pattern + " ")
	for i, r := range cells {
		inner := r == '-' && game.IsLetter(cells[i-1]) && game.IsLetter(cells[i+1])
		if !inner && !game.IsLetter(r) && !strings.ContainsRune(" '’,!&:", r) {
			return false
		}
	}
	return strings.Contains(pattern, "-")
}

// isCompound reports whether a board looks like a hyphenated word, as "x-ray" and "yo-yo" do and "b-n-n" does not.
// Looking the parts up is not enough, since a large list holds nearly every letter and pair of letters.
func isCompound(board game.Board) bool {
	const minWordLetters = 3
	parts := board.Words()
	return slices.ContainsFunc(parts, func(part game.Pattern) bool { return len(part) >= minWordLetters }) ||
		len(parts) == 2 && len(parts[0]) > 1 && slices.Equal(parts[0], parts[1])
}

// listedWordsFit reports whether each word of the board can be a listed one.
func listedWordsFit(list *words.List, board game.Board) bool {
	open := board.Open()
	matches := func(cell, letter game.Letter) bool { return cell == letter || cell == game.Blank && open.Has(letter) }
	for _, pattern := range board.Words() {
		fits := list.Contains(pattern)
		for i := 0; i < list.Len() && !fits; i++ {
			fits = slices.EqualFunc(pattern, list.Word(i), matches)
		}
		if !fits {
			return false
		}
	}
	return true
}

// Letters writes an alphabet as people type it, such as "a-zäöü".
func Letters(alphabet game.Alphabet) string {
	return strings.Replace(alphabet.String(), game.English().String(), "a-z", 1)
}
