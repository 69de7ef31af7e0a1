package wordmodel

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/plumbing/tablecache"
	"github.com/hangman/hangman/internal/spelling/kneserney"
	"github.com/hangman/hangman/internal/testlist"
	"github.com/hangman/hangman/words"
)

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
	spelling := kneserney.New(list, "")
	chances, total := map[string]float64{}, 0.0
	for _, word := range fills {
		p := listedPrior / float64(list.Len())
		if !list.Contains(word) {
			p = (1 - listedPrior) * math.Exp(spelling.Score(word))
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
	list := testlist.Random(t, "abcd", 500)
	m := New(list, "")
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
	list := testlist.Random(t, "abcdefg", 400)
	m := New(list, "")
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
	list := testlist.Random(t, "abcdefg", 2000)
	q, _ := query(t, list, "_____", "", 0, 100)
	standIns, weight := 0.0, 0.0
	for _, c := range New(list, "").Candidates(q) {
		if c.Listed {
			standIns, weight = standIns+1, weight+c.Weight
			require.Zero(t, c.Chance)
		}
	}
	require.Greater(t, standIns, 100.0)
	assert.InDelta(t, standIns/(standIns+standInsHalf), weight, 1e-9)
}

func TestTheCacheChangesNoCandidate(t *testing.T) {
	list, dir := testlist.Random(t, "abcdefg", 400), tablecache.Dir(t.TempDir())
	q, _ := query(t, list, "__a___", "c", 0.5, 50)
	want := New(list, "").Candidates(q)
	assert.Equal(t, want, New(list, dir).Candidates(q), "written")
	assert.Equal(t, want, New(list, dir).Candidates(q), "read")
}

// BenchmarkNewModel shows how building grows with the list.
func BenchmarkNew(b *testing.B) {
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
				New(list, "")
			}
		})
	}
}
