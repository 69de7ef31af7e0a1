package ngram

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon/holdout"
	"github.com/hangman/hangman/words"
)

// rescanCounts is orderTables.addCounts done the slow way, by sliding each window along each word.
func rescanCounts(list *words.List, pattern game.Pattern, at, order int, open, banned game.LetterSet) (counts windowScores) {
	const edge game.Letter = 254
	pad := func(word []game.Letter) []game.Letter { return word }
	if order > maxOrderByLength {
		pad = func(word []game.Letter) []game.Letter {
			return slices.Concat([]game.Letter{edge}, word, []game.Letter{edge})
		}
		at++
	}
	padded := pad(pattern)
	for w := range list.Len() {
		if game.SetOf(list.Word(w))&banned != 0 || order <= maxOrderByLength && len(list.Word(w)) != len(pattern) {
			continue
		}
		word := pad(list.Word(w))
		for from := max(0, at-order+1); from <= at && from+order <= len(padded); from++ {
			window, blank := padded[from:from+order], at-from
			for i := 0; i+order <= len(word); i++ {
				gram := word[i : i+order]
				if open.Has(gram[blank]) && slices.Equal(gram[:blank], window[:blank]) && slices.Equal(gram[blank+1:], window[blank+1:]) {
					counts[gram[blank]]++
				}
			}
		}
	}
	return counts
}

func TestRecountsMatchARescan(t *testing.T) {
	alphabet := windowAlphabet(t, wideLetters)
	list := windowRandomList(t, alphabet, "abzαюя", 2000) // with the first letter and the 64th
	learn, validation := list.Partition(holdout.ForValidation)
	whole := newOrderTables(list)
	rest := whole.without(validation)
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		pattern := slices.Clone(validation.Word(random.IntN(validation.Len())))
		at := random.IntN(len(pattern))
		pattern[at], pattern[random.IntN(len(pattern))] = game.Blank, game.Blank
		banned := game.LetterSet(random.Uint64() & random.Uint64())
		if random.IntN(4) == 0 {
			banned = 0
		}
		open := ^game.LetterSet(random.Uint64() & random.Uint64())
		for order := 1; order <= maxWindow; order++ {
			var all, learnt windowScores
			whole.addCounts(&all, pattern, at, order, open, banned)
			require.Equal(t, rescanCounts(list, pattern, at, order, open, banned), all, "%s, order %d", alphabet.Spell(pattern), order)
			rest.addCounts(&learnt, pattern, at, order, open, banned)
			require.Equal(t, rescanCounts(learn, pattern, at, order, open, banned), learnt, "%s, order %d", alphabet.Spell(pattern), order)
		}
	}
}
