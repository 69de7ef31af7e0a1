package kneserney

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon/testlist"
	"github.com/hangman/hangman/internal/spelling/counts"
	"github.com/hangman/hangman/words"
)

const wideLetters = "abcdefghijklmnopqrstuvwxyzабвгдежзийклмнопрстуфхцчшщъыьэюяαβγδεζ"

// textbook is Kneser-Ney as the paper states it, on strings with ^ and $ around each word.
type textbook struct {
	order     int
	symbols   []string
	count     map[string]uint32
	discounts [maxOrder + 1]discounts
}

func newTextbook(list *words.List, d counts.Direction, order int) textbook {
	raw := map[string]uint32{}
	for i := range list.Len() {
		word := "^" + list.Alphabet().Spell(d.Read(list.Word(i), nil)) + "$"
		for from := range word {
			for to := max(from+1, 2); to <= min(from+order, len(word)); to++ {
				raw[word[from:to]]++
			}
		}
	}
	k := textbook{order: order, symbols: strings.Split(list.Alphabet().String()+"$", ""), count: map[string]uint32{}}
	for gram, n := range raw {
		if len(gram) == order || gram[0] == '^' {
			k.count[gram] = n
		}
		if len(gram) > 1 {
			k.count[gram[1:]]++
		}
	}
	var byLength [maxOrder + 1][]uint32
	for gram, n := range k.count {
		byLength[len(gram)] = append(byLength[len(gram)], n)
	}
	for n := range byLength {
		k.discounts[n] = estimateDiscounts(byLength[n])
	}
	return k
}

func (k textbook) chance(context, next string) float64 {
	shorter := 1 / float64(len(k.symbols))
	if context != "" {
		shorter = k.chance(context[1:], next)
	}
	discount, total, spare := k.discounts[len(context)+1], 0.0, 0.0
	for _, s := range k.symbols {
		total, spare = total+float64(k.count[context+s]), spare+discount[min(k.count[context+s], 3)]
	}
	if total == 0 {
		return shorter
	}
	n := k.count[context+next]
	return (float64(n) - discount[min(n, 3)] + spare*shorter) / total
}

func (k textbook) wordChance(word string) float64 {
	word = "^" + word + "$"
	p := 1.0
	for i := 1; i < len(word); i++ {
		p *= k.chance(word[max(0, i-k.order+1):i], word[i:i+1])
	}
	return p
}

func TestEveryContextsChancesSumToOne(t *testing.T) {
	for _, list := range []*words.List{testlist.Random(t, "a", 3), testlist.Random(t, "abc", 3), testlist.Random(t, "abcdefghijklmn", 2000), testlist.Random(t, wideLetters, 300)} {
		for _, c := range New(list, "").chains {
			var symbols []game.Letter
			for s := range c.boundary + 1 {
				symbols = append(symbols, s)
			}
			for s := state(0); int(s) < len(c.table); s += 2 + 2*(c.table[s+1]&tagMask) {
				var spread symbolValues
				c.spread(s, symbols, &spread)
				sum := 0.0
				for _, symbol := range symbols {
					p, _ := c.step(s, symbol)
					if sum += float64(p); p <= 0 || p != spread[symbol] {
						require.Fail(t, "step and spread disagree", "state %d: %v and %v", s, p, spread[symbol])
					}
				}
				require.InDelta(t, 1, sum, 1e-4)
			}
		}
	}
}

func TestScoresMatchTheTextbook(t *testing.T) {
	list := testlist.Random(t, "abcd", 500)
	matchTextbook(t, list, New(list, ""), maxOrder)

	list = testlist.Random(t, "abcd", 5000) // long enough to be sorted by radix
	matchTextbook(t, list, newModel(list.Alphabet(), func(d counts.Direction) []uint32 {
		return buildChain(counts.Text(list, d, 1), list.Alphabet().Len(), builtinOrder)
	}), builtinOrder)
}

func matchTextbook(t *testing.T, list *words.List, m *Model, order int) {
	forward, backward := newTextbook(list, counts.Forward, order), newTextbook(list, counts.Backward, order)
	for pattern, fitting := range map[string]int{"____": 256, "a____": 81, "____a": 81, "_b___b___": 2187} {
		board, err := game.NewBoard(list.Alphabet(), pattern, "", game.DefaultLives)
		require.NoError(t, err)
		sample := m.Sample(board.Words()[0], board.Guessed(), 10_000)
		require.Len(t, sample, fitting)
		for _, word := range sample {
			reversed := counts.Backward.Read(word.Letters, nil)
			want := math.Log(forward.wordChance(list.Alphabet().Spell(word.Letters))*backward.wordChance(list.Alphabet().Spell(reversed))) / 2
			require.InDelta(t, want, word.Score, 1e-3)
			require.InDelta(t, want, m.Score(word.Letters), 1e-3)
			require.Equal(t, 1.0, word.Boost)
		}
	}
}
