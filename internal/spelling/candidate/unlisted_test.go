package candidate

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/lexicon/testlist"
	"github.com/hangman/hangman/internal/plumbing/tablecache"
	"github.com/hangman/hangman/internal/spelling/kneserney"
	"github.com/hangman/hangman/words"
)

// enumerate returns the exact chance of every unlisted word that fits a board.
func enumerate(list *words.List, board game.Board) map[string]float64 {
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
		if !list.Contains(word) {
			p := math.Exp(spelling.Score(word))
			chances[alphabet.Spell(word)], total = p, total+p
		}
	}
	for word := range chances {
		chances[word] /= total
	}
	return chances
}

func query(t *testing.T, list *words.List, pattern, wrong string, size int) (Query, game.Board) {
	board, err := game.NewBoard(list.Alphabet(), pattern, wrong, game.DefaultLives)
	require.NoError(t, err)
	return Query{Pattern: board.Words()[0], Guessed: board.Guessed(), Size: size}, board
}

func unlisted(list *words.List, cache tablecache.Dir, q Query) Set {
	found, _ := Unlisted(lexicon.New(list), kneserney.New(list, cache), q)
	return found
}

func TestCandidatesMatchEnumeration(t *testing.T) {
	list := testlist.Random(t, "abcd", 500)
	for _, b := range [][2]string{{"____", ""}, {"a____", ""}, {"____a", "c"}, {"_b___b___", "d"}} {
		q, board := query(t, list, b[0], b[1], 10_000)
		got, weight := map[string]float64{}, 0.0
		for _, c := range unlisted(list, "", q) {
			word := list.Alphabet().Spell(c.Letters)
			require.NotContains(t, got, word)
			require.Equal(t, list.Contains(c.Letters), c.Listed)
			weight += c.Weight
			if c.Chance > 0 {
				got[word] = c.Chance
			}
		}
		assert.InDelta(t, 1, weight, 1e-9)
		want := enumerate(list, board)
		require.Len(t, got, len(want), b)
		for word, p := range want {
			require.InEpsilon(t, p, got[word], 1e-3, "%s on %v", word, b)
		}
	}
}

func TestASmallSampleEstimatesTheExactChances(t *testing.T) {
	list := testlist.Random(t, "abcdefg", 400)
	for _, pattern := range []string{"___a__", "b_____"} {
		q, board := query(t, list, pattern, "", 500)
		candidates, entropy := slices.DeleteFunc(unlisted(list, "", q), func(w Word) bool { return w.Listed }), 0.0
		sampled := 0.0 // the made-up words' weight, beside the stand-ins'
		for _, c := range candidates {
			sampled += c.Weight
		}
		for i := range candidates {
			candidates[i].Weight /= sampled
		}
		want := make([]float64, game.MaxLetters)
		for word, p := range enumerate(list, board) {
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
	q, _ := query(t, list, "_____", "", 100)
	standIns, weight := 0.0, 0.0
	for _, c := range unlisted(list, "", q) {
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
	q, _ := query(t, list, "__a___", "c", 50)
	want := unlisted(list, "", q)
	assert.Equal(t, want, unlisted(list, dir, q), "written")
	assert.Equal(t, want, unlisted(list, dir, q), "read")
}

// BenchmarkSpellingModel shows how building it grows with the list.
func BenchmarkSpellingModel(b *testing.B) {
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
				kneserney.New(list, "")
			}
		})
	}
}
