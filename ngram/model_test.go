package ngram

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/counts"
	"github.com/hangman/hangman/words"
)

// randomWords draws words whose letters depend on those before, so that contexts matter.
func randomWords(t testing.TB, letters string, n int) *words.List {
	alphabet, err := game.NewAlphabet(letters)
	require.NoError(t, err)
	rng, entries := rand.New(rand.NewPCG(1, 2)), make([]string, n)
	for i := range entries {
		word, at := make([]game.Letter, 1+rng.IntN(11)), rng.IntN(alphabet.Len())
		for j := range word {
			word[j], at = game.Letter(at), (at+int(rng.ExpFloat64()*float64(alphabet.Len())/4))%alphabet.Len()
		}
		entries[i] = alphabet.Spell(word)
	}
	list, err := words.New(alphabet, entries)
	require.NoError(t, err)
	return list
}

// textbook is Kneser-Ney as the paper states it, on strings with ^ and $ around each word.
type textbook struct {
	symbols   []string
	count     map[string]uint32
	discounts [order + 1]discounts
}

func newTextbook(list *words.List, d counts.Direction) textbook {
	raw := map[string]uint32{}
	for i := range list.Len() {
		word := "^" + list.Alphabet().Spell(d.Read(list.Word(i), nil)) + "$"
		for from := range word {
			for to := max(from+1, 2); to <= min(from+order, len(word)); to++ {
				raw[word[from:to]]++
			}
		}
	}
	k := textbook{symbols: strings.Split(list.Alphabet().String()+"$", ""), count: map[string]uint32{}}
	for gram, n := range raw {
		if len(gram) == order || gram[0] == '^' {
			k.count[gram] = n
		}
		if len(gram) > 1 {
			k.count[gram[1:]]++
		}
	}
	var byLength [order + 1][]uint32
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
		p *= k.chance(word[max(0, i-order+1):i], word[i:i+1])
	}
	return p
}

func TestEveryContextsChancesSumToOne(t *testing.T) {
	for _, list := range []*words.List{randomWords(t, "a", 3), randomWords(t, "abc", 3), randomWords(t, "abcdefghijklmn", 2000), randomWords(t, wideLetters, 300)} {
		for _, c := range NewModel(list, "").chains {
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

// enumerate returns the exact chance of every word that fits a board.
func enumerate(list *words.List, board game.Board, listedPrior float64) map[string]float64 {
	alphabet, fills := list.Alphabet(), [][]game.Letter{nil}
	for _, shown := range board.Words()[0] {
		var longer [][]game.Letter
		for _, fill := range fills {
			for l := range alphabet.All().Letters() {
				if l == shown || shown == game.Blank && board.Open().Has(l) {
					longer = append(longer, append(slices.Clone(fill), l))
				}
			}
		}
		fills = longer
	}
	forward, backward := newTextbook(list, counts.Forward), newTextbook(list, counts.Backward)
	chances, total := map[string]float64{}, 0.0
	for _, word := range fills {
		p := listedPrior / float64(list.Len())
		if !list.Contains(word) {
			p = (1 - listedPrior) * math.Sqrt(forward.wordChance(alphabet.Spell(word))*backward.wordChance(alphabet.Spell(counts.Backward.Read(word, nil))))
		}
		if p > 0 {
			chances[alphabet.Spell(word)], total = p, total+p
		}
	}
	for word := range chances {
		chances[word] /= total
	}
	return chances
}

func query(t *testing.T, list *words.List, pattern, wrong string, listed float64, size int) (Query, game.Board) {
	board, err := game.NewBoard(list.Alphabet(), pattern, wrong, game.DefaultLives)
	require.NoError(t, err)
	return Query{Pattern: board.Words()[0], Guessed: board.Guessed(), Listed: listed, Size: size}, board
}

func TestCandidatesMatchEnumeration(t *testing.T) {
	list := randomWords(t, "abcd", 500)
	m := NewModel(list, "")
	for _, b := range [][2]string{{"____", ""}, {"a____", ""}, {"____a", "c"}, {"_b___b___", "d"}} {
		for _, listed := range []float64{0, 0.4, 1} {
			q, board := query(t, list, b[0], b[1], listed, 10_000)
			want := enumerate(list, board, listed)
			if len(want) == 0 {
				want = enumerate(list, board, 0)
			}
			got, weight := map[string]float64{}, 0.0
			for _, c := range m.Candidates(q) {
				word := list.Alphabet().Spell(c.Letters)
				require.NotContains(t, got, word)
				require.Equal(t, list.Contains(c.Letters), c.Listed)
				if weight += c.Weight; c.Chance > 0 {
					got[word] = c.Chance
				}
			}
			assert.InDelta(t, 1, weight, 1e-9)
			require.Len(t, got, len(want), "%v at %v", b, listed)
			for word, p := range want {
				require.InEpsilon(t, p, got[word], 1e-3, "%s on %v at %v", word, b, listed)
			}
		}
	}
}

func TestASmallSampleEstimatesTheExactChances(t *testing.T) {
	list := randomWords(t, "abcdefg", 400)
	m := NewModel(list, "")
	for _, pattern := range []string{"___a__", "b_____"} {
		q, board := query(t, list, pattern, "", 0.01, 500)
		candidates, entropy := m.Candidates(q), 0.0
		want := make([]float64, game.MaxLetters)
		for word, p := range enumerate(list, board, 0.01) {
			entropy -= p * math.Log(p)
			for l := range list.Alphabet().All().Letters() {
				if strings.ContainsRune(word, list.Alphabet().Rune(l)) {
					want[l] += p
				}
			}
		}
		assert.Less(t, len(candidates), 600, "of 7,776 words")
		assert.InDeltaSlice(t, want, candidates.LetterChances(), 0.04)
		assert.InDeltaSlice(t, want, candidates.Thin(200).LetterChances(), 0.08)
		assert.InDelta(t, entropy, candidates.Entropy(), 0.15)
	}
}

func TestListedWordsStandInForUnlistedOnes(t *testing.T) {
	list := randomWords(t, "abcdefg", 2000)
	q, _ := query(t, list, "_____", "", 0, 100)
	standIns, weight := 0.0, 0.0
	for _, c := range NewModel(list, "").Candidates(q) {
		if c.Listed {
			standIns, weight = standIns+1, weight+c.Weight
			require.Zero(t, c.Chance)
		}
	}
	require.Greater(t, standIns, 100.0)
	assert.InDelta(t, standIns/(standIns+standInsHalf), weight, 1e-9)
}

func TestTheCacheChangesNoCandidate(t *testing.T) {
	list, dir := randomWords(t, "abcdefg", 400), t.TempDir()
	q, _ := query(t, list, "__a___", "c", 0.5, 50)
	want := NewModel(list, "").Candidates(q)
	assert.Equal(t, want, NewModel(list, dir).Candidates(q), "written")
	assert.Equal(t, want, NewModel(list, dir).Candidates(q), "read")
}

// BenchmarkNewModel shows how building grows with the list.
func BenchmarkNewModel(b *testing.B) {
	all, err := words.Builtin()
	require.NoError(b, err)
	for _, oneIn := range []int{10, 1} {
		var entries []string
		for i := 0; i < all.Len(); i += oneIn {
			entries = append(entries, all.Alphabet().Spell(all.Word(i)))
		}
		list, err := words.New(all.Alphabet(), entries)
		require.NoError(b, err)
		b.Run(fmt.Sprint("words=", list.Len()), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				NewModel(list, "")
			}
		})
	}
}
