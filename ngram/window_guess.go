package ngram

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// windowScores holds a number for each letter.
type windowScores [game.MaxLetters]float64

func (s *windowScores) total(letters game.LetterSet) (sum float64) {
	for l := range letters.Letters() {
		sum += s[l]
	}
	return sum
}

func (s *windowScores) add(other *windowScores, letters game.LetterSet) {
	for l := range letters.Letters() {
		s[l] += other[l]
	}
}

// addShares spreads weight over the letters in proportion to their counts, and reports whether any count is positive.
func (s *windowScores) addShares(counts *windowScores, letters game.LetterSet, weight float64) bool {
	total := counts.total(letters)
	if total == 0 {
		return false
	}
	for l := range letters.Letters() {
		s[l] += weight * counts[l] / total // ends in a division, so no machine fuses it with the sum
	}
	return true
}

// windowRanker turns the scores of a window strategy into a guess.
type windowRanker struct {
	alphabet game.Alphabet
	counts   windowScores // of each letter in the whole list, to break ties
}

func newWindowRanker(list *words.List) windowRanker {
	r := windowRanker{alphabet: list.Alphabet()}
	for i := range list.Len() {
		for _, l := range list.Word(i) {
			r.counts[l]++
		}
	}
	return r
}

// check returns the reason why the board gets no guess, if there is one.
func (r *windowRanker) check(board game.Board) error {
	if err := board.Over(); err != nil {
		return err
	}
	if !board.Alphabet().Equal(r.alphabet) {
		return fmt.Errorf("the board's alphabet (%s) is not the word list's (%s)", board.Alphabet(), r.alphabet)
	}
	return nil
}

// guess picks the best open letter. Ties go to the commoner letter, so a board with no scores still gets a fair move.
func (r *windowRanker) guess(stage string, scores *windowScores, open game.LetterSet) game.Guess {
	ranked := make([]game.Ranked, 0, open.Len())
	for l := range open.Letters() {
		ranked = append(ranked, game.Ranked{Letter: l, Score: scores[l]})
	}
	slices.SortStableFunc(ranked, func(a, b game.Ranked) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(r.counts[b.Letter], r.counts[a.Letter]))
	})
	return game.Guess{Letter: ranked[0].Letter, Stage: stage, Letters: ranked}
}
