package ngram

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// Bigram is the baseline strategy. Until its first hit it guesses by letter frequency; from then on it
// takes the letter of the most frequent 2-gram that joins a revealed letter to a blank. Both are counted
// among the listed words of the secret's length.
type Bigram struct {
	ranker windowRanker
	groups lengthTables[bigramCounts]
}

// bigramCounts counts occurrences among the words of one length.
type bigramCounts struct {
	letters       windowScores
	after, before []windowScores // after[a][b] and before[b][a] both count the 2-gram ab
}

// NewBigram counts the list's letters and 2-grams.
func NewBigram(list *words.List) *Bigram {
	size := list.Alphabet().Len()
	return &Bigram{newWindowRanker(list), newLengthTables(list, func(group []int32) *bigramCounts {
		c := &bigramCounts{after: make([]windowScores, size), before: make([]windowScores, size)}
		for _, w := range group {
			word := list.Word(int(w))
			for i, l := range word {
				c.letters[l]++
				if i > 0 {
					c.after[word[i-1]][l]++
					c.before[l][word[i-1]]++
				}
			}
		}
		return c
	})}
}

// Guess implements [game.Strategy]. The stage is "bigram", or "frequency" before the first hit and
// whenever the list has no 2-gram that fits.
func (b *Bigram) Guess(board game.Board) (game.Guess, error) {
	if err := b.ranker.check(board); err != nil {
		return game.Guess{}, err
	}
	if guess, ok := b.match(board, 0); ok {
		return guess, nil
	}
	return b.byFrequency(board), nil
}

// match returns the guess by 2-grams or, before the first hit, by frequency. It reports false if no 2-gram matches, or
// if the board needs no guess.
//
// A 2-gram matches if it is in the list and makes up at least minConfidence of the 2-grams that could
// still join the same revealed letter to the same blank.
func (b *Bigram) match(board game.Board, minConfidence float64) (game.Guess, bool) {
	if b.ranker.check(board) != nil {
		return game.Guess{}, false
	}
	if board.Guessed() == board.Lacking() {
		return b.byFrequency(board), true
	}
	var best windowScores // the count of each letter's most frequent matching 2-gram
	open := board.Open()
	consider := func(counts *windowScores) {
		total := counts.total(open)
		for l := range open.Letters() {
			if counts[l] > best[l] && counts[l]/total >= minConfidence {
				best[l] = counts[l]
			}
		}
	}
	for _, word := range unsolvedWords(board) {
		group := b.groups.nearest(len(word))
		for i := 1; i < len(word); i++ {
			switch left, right := word[i-1], word[i]; {
			case left != game.Blank && right == game.Blank:
				consider(&group.after[left])
			case left == game.Blank && right != game.Blank:
				consider(&group.before[right])
			}
		}
	}
	if best.total(open) == 0 {
		return game.Guess{}, false
	}
	return b.ranker.guess("bigram", &best, open), true
}

func (b *Bigram) byFrequency(board game.Board) game.Guess {
	var scores windowScores
	for _, word := range unsolvedWords(board) {
		scores.addShares(&b.groups.nearest(len(word)).letters, board.Open(), 1)
	}
	return b.ranker.guess("frequency", &scores, board.Open())
}
