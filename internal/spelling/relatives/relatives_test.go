package relatives

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/plumbing/tablecache"
	"github.com/hangman/hangman/internal/spelling/counts"
	"github.com/hangman/hangman/words"
)

func spell(text string) (word []game.Letter) {
	for _, r := range text {
		word = append(word, game.Letter(r-'a'))
	}
	return word
}

// regularList has each of 60 stems with -ed and -ing, bare and after re-; and also "walked" and "jumping".
func regularList(t testing.TB) *words.List {
	entries := []string{"walked", "jumping", "sun", "flower"}
	for _, first := range "bcdfghklmnpstvz" {
		for _, rest := range []string{"onk", "isp", "alt", "urf"} {
			stem := string(first) + rest
			entries = append(entries, stem+"ed", stem+"ing", "re"+stem+"ed", "re"+stem+"ing")
		}
	}
	list, err := words.New(game.English(), entries)
	require.NoError(t, err)
	return list
}

func TestSwapsFollowTheListsRules(t *testing.T) {
	x := New(regularList(t), "")
	best := func(d counts.Direction, text string) swap {
		s := x.rules()[d].newSubject(d.Read(spell(text), nil))
		return x.rules()[d].findRelatives(&s).best
	}
	walking := best(counts.Forward, "walking")
	assert.Equal(t, [3]int{4, 2, 3}, [3]int{walking.stem, walking.from, walking.to})
	assert.InDelta(t, 120, walking.pairs, 0)
	assert.Greater(t, walking.confidence, float32(0.8))
	row := make([]float32, Features)
	x.Describe(spell("walking"), row)
	analogy := AnalogiesIn(row)[counts.Forward]
	assert.InDelta(t, walking.confidence, analogy.Confidence, 0)
	assert.InDelta(t, walking.reverse, analogy.Reverse, 0)
	assert.InDelta(t, math.Log(1+120)/5, analogy.Pairs, 0.01)
	assert.InDelta(t, math.Log(1+2000*analogy.Confidence)/5, analogy.Support, 0.01, "it has one relative")
	assert.Greater(t, best(counts.Forward, "jumped").confidence, float32(0.8))
	assert.Greater(t, best(counts.Backward, "rewalked").confidence, float32(0.1))
	assert.Zero(t, best(counts.Forward, "walkung"))
	assert.Zero(t, best(counts.Backward, "unwalked"))

	var double features
	s := x.rules()[counts.Backward].newSubject(counts.Backward.Read(spell("rewalking"), nil))
	x.rules()[counts.Backward].describeDoubleSwap(&s, x.rules()[counts.Forward], &double)
	assert.Greater(t, double[3], float32(1), "re- comes off, and walked is a relative of the rest")
}

// randomWords draws words so alike that many share more letters than a head holds.
func randomWords(rng *rand.Rand, n int) (texts []string) {
	for range n {
		text := make([]byte, 1+rng.IntN(13))
		for i := range text {
			text[i] = "aaaabz"[rng.IntN(6)]
		}
		texts = append(texts, string(text))
	}
	return texts
}

func TestLocateAgreesWithAScan(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	list, err := words.New(game.English(), randomWords(rng, 1500))
	require.NoError(t, err)
	x := New(list, "")
	for d, r := range x.rules() {
		for _, text := range randomWords(rng, 200) {
			word := counts.Direction(d).Read(spell(text), nil)
			var want place
			for i := range list.Len() {
				other := counts.Direction(d).Read(list.Word(i), nil)
				shared := counts.Shared(word, other)
				if slices.Compare(other, word) >= 0 {
					want.after = max(want.after, shared)
					continue
				}
				want.at++
				want.before = max(want.before, shared)
				if shared == len(other) {
					want.prefixes |= 1 << shared
				}
			}
			require.Equal(t, want, r.locate(word), text)
		}
	}
}

func TestEditsFindEachNeighbour(t *testing.T) {
	list, err := words.New(game.English(), strings.Fields("color colour coleur cololur collour dolour coloug colourful"))
	require.NoError(t, err)
	var found [][3]int
	newEdits(list, "").each(spell("colour"), func(position, own, other int) { found = append(found, [3]int{position, own, other}) })
	assert.ElementsMatch(t, [][3]int{{3, gap, 'l' - 'a'}, {3, 'o' - 'a', 'e' - 'a'}, {4, gap, 'l' - 'a'}, {4, 'u' - 'a', gap}}, found)
}

func TestCompoundsAreCutInTwoListedWords(t *testing.T) {
	x, row := New(regularList(t), ""), make([]float32, Features)
	for text, want := range map[string][]float32{"sunflower": {1, 0}, "flowerwalked": {2, 1}, "sunflowerx": {0, 0}} {
		x.Describe(spell(text), row)
		assert.Equal(t, want, row[Features-editFeatures-compoundFeatures:][:compoundFeatures], text)
	}
}

func TestEveryFeatureIsWrittenForAnyWordCachedOrNot(t *testing.T) {
	one, err := words.New(game.English(), []string{"a"})
	require.NoError(t, err)
	long := strings.Repeat("ab", game.MaxWordLength/2)
	longest, err := words.New(game.English(), []string{long, long[:40], long[:63] + "z"})
	require.NoError(t, err)
	for _, list := range []*words.List{regularList(t), one, longest} {
		cache := tablecache.Dir(t.TempDir())
		built, cached := New(list, cache), New(list, cache)
		for _, text := range []string{"b", "zz", "rewalking", "bonkeds", long[:63] + "c"} {
			unwritten := []float32{float32(math.NaN())}
			want, got := slices.Repeat(unwritten, Features), slices.Repeat(unwritten, Features)
			built.Describe(spell(text), want)
			cached.Describe(spell(text), got)
			require.Equal(t, want, got, text) // NaN equals nothing
		}
	}
}

func BenchmarkNew(b *testing.B) {
	list, err := words.Builtin()
	require.NoError(b, err)
	for b.Loop() {
		New(list, "").Describe(spell("walking"), make([]float32, Features))
	}
}

func BenchmarkDescribe(b *testing.B) {
	list, err := words.Builtin()
	require.NoError(b, err)
	train, heldOut := list.Split()
	x, row := New(train, ""), make([]float32, Features)
	for i := 0; b.Loop(); i++ {
		x.Describe(heldOut.Word(i%heldOut.Len()), row)
	}
}
