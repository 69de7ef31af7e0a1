package ngram

import (
	"slices"

	"github.com/hangman/hangman/game"
)

// maxWindow is the length of the longest n-gram that the window strategies count.
const maxWindow = 5

// window is one blank and the revealed letters around it.
type window struct {
	before, after []game.Letter
	starts, ends  bool // the window includes the word's start or end, which takes a place like a letter
}

// windowAt returns the window that reaches left and right places from a blank.
func windowAt(word game.Pattern, at, left, right int) window {
	from, to := at-left, at+1+right
	return window{word[max(from, 0):at], word[at+1 : min(to, len(word))], from < 0, to > len(word)}
}

// revealedAround counts the revealed letters on each side of a position, up to a blank or the word's end.
func revealedAround(word game.Pattern, at int) (left, right int) {
	for left < at && word[at-left-1] != game.Blank {
		left++
	}
	for at+right+1 < len(word) && word[at+right+1] != game.Blank {
		right++
	}
	return left, right
}

// unsolvedWords returns the board's words that still have a blank.
func unsolvedWords(board game.Board) []game.Pattern {
	return slices.DeleteFunc(board.Words(), func(word game.Pattern) bool { return !slices.Contains(word, game.Blank) })
}
