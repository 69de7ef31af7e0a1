package ngram

import (
	"maps"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// vowelPercentile sets the vowel cutoff. A lower value saves more misses on vowels, but loses more of the words that
// are rich in vowels.
const vowelPercentile = 0.75

// Context is the strategy that judges each blank by the longest run of revealed letters around it that the list has
// seen, and guesses the letter whose chances add up to most over the blanks. It stops guessing vowels once their share
// of a word is higher than in 75% of the listed words that long or shorter.
type Context struct {
	ranker  windowRanker
	table   *gramTable
	vowels  game.LetterSet
	cutoffs []float64 // by word length: the share of vowels past which no more are guessed
}

// NewContext counts the list's n-grams and vowels.
func NewContext(list *words.List) *Context {
	table, _ := newGramTable(list, wholeGroup(list), maxWindow)
	vowels := vowelsOf(list.Alphabet())
	return &Context{newWindowRanker(list), table, vowels, vowelCutoffs(list, vowels)}
}

// Guess implements [game.Strategy]. A letter's score is the number of blanks that it is expected to fill.
func (c *Context) Guess(board game.Board) (game.Guess, error) {
	if err := c.ranker.check(board); err != nil {
		return game.Guess{}, err
	}
	var scores windowScores
	open := board.Open()
	for _, word := range unsolvedWords(board) {
		var chances windowScores
		for at, l := range word {
			if l == game.Blank {
				c.addChances(&chances, word, at, open)
			}
		}
		wanted := open
		// The cutoff gives way when only a vowel can fill the word.
		if c.hasEnoughVowels(word) && chances.total(open&^c.vowels) > 0 {
			wanted &^= c.vowels
		}
		scores.add(&chances, wanted)
	}
	return c.ranker.guess("context", &scores, open), nil
}

// addChances adds each open letter's chance at one blank, from the longest window in which some open letter was seen.
func (c *Context) addChances(chances *windowScores, word game.Pattern, at int, open game.LetterSet) {
	left, right := revealedAround(word, at)
	for size := min(left+right, maxWindow-1); size >= 0; size-- {
		// Take the most centred window or, if two are equally centred, the window that reaches further left.
		before := min(left, max((size+1)/2, size-right))
		var counts windowScores
		c.table.addCounts(&counts, windowAt(word, at, before, size-before), open, 0)
		if chances.addShares(&counts, open, 1) {
			return
		}
	}
}

func (c *Context) hasEnoughVowels(word game.Pattern) bool {
	return len(c.cutoffs) > 0 && vowelShare(word, c.vowels) > c.cutoffs[min(len(word), len(c.cutoffs)-1)]
}

// vowelCutoffs returns, for each length, the percentile of the vowels' share among words that long or shorter.
func vowelCutoffs(list *words.List, vowels game.LetterSet) (cutoffs []float64) {
	wordsByShare, total := map[float64]int{}, 0
	for _, group := range lengthGroups(list) {
		for _, w := range group {
			wordsByShare[vowelShare(list.Word(int(w)), vowels)]++
		}
		total += len(group)
		cutoff, below := 1.0, 0 // with no words to go by, nothing is cut off
		for _, share := range slices.Sorted(maps.Keys(wordsByShare)) {
			if below += wordsByShare[share]; float64(below) >= vowelPercentile*float64(total) {
				cutoff = share
				break
			}
		}
		cutoffs = append(cutoffs, cutoff)
	}
	return cutoffs
}
