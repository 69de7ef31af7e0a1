package words_test

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon/holdout"
	"github.com/hangman/hangman/words"
)

func builtin(t testing.TB) *words.List {
	list, err := words.Builtin()
	require.NoError(t, err)
	return list
}

func TestNew(t *testing.T) {
	list, err := words.New(game.English(), []string{"cab", "ab", "cab"})
	require.NoError(t, err)
	assert.Equal(t, equal("ab cab"), weightsOf(list))
	assert.True(t, list.Contains([]game.Letter{2, 0, 1}))
	assert.False(t, list.Contains([]game.Letter{2, 0}))

	for cause, entries := range map[string][]string{
		"no words":   nil,
		"0 letters":  {"ab", ""},
		"65 letters": {strings.Repeat("a", 65)},
		`holds 'A'`:  {"Ab"},
		`holds ' '`:  {"a b"},
	} {
		_, err := words.New(game.English(), entries)
		assert.ErrorContains(t, err, cause)
	}
	_, err = words.New(game.Alphabet{}, []string{"ab"})
	assert.ErrorContains(t, err, "no letters")
}

func TestHashIsOfTheSortedSpellings(t *testing.T) {
	list, _ := mustRead(t, "list", "tür,5\nzug,70\nähre,1\n")
	assert.Equal(t, fmt.Sprintf("%x", sha256.Sum256([]byte("tür\nzug\nähre\n"))), list.Hash())
}

// The shipped networks are matched by these words and were trained on these sides.
func TestBuiltinAndItsSplitsArePinned(t *testing.T) {
	list := builtin(t)
	train, heldOut := list.Split()
	_, validation := train.Partition(holdout.ForValidation)
	assert.Equal(t, "0fc3e7c1829e2bca9bf07c35a768a76cbd7cd80d7cce33078aaea47d0d9f2859", list.Hash())
	assert.Equal(t, "7df4c7499e81a6c109a924120a1b97a7de0a3ee31cc20fb691a44ff383ed2bbd", heldOut.Hash())
	assert.Equal(t, "d9d7ff845de4dfa98c959e67dac18cfe241d2be737b5e7b105bd846e81f206a8", validation.Hash())
}

func TestBuiltin(t *testing.T) {
	list := builtin(t)
	for i := 1; i < list.Len(); i++ {
		if slices.Compare(list.Word(i-1), list.Word(i)) >= 0 {
			t.Fatalf("word %d is out of order", i)
		}
	}
	all := weightsOf(list)
	for _, word := range []string{"color", "colour", "venice", "cafe"} {
		assert.Positive(t, all[word], word)
	}
	assert.InEpsilon(t, math.Exp2(-10.0/8), all["house"], 1e-6)
	assert.Greater(t, all["house"], 10*all["syzygy"])
}

func TestSplitKeepsEveryWordAndWeight(t *testing.T) {
	var text strings.Builder
	for i, word := range strings.Fields(madeUp(500, "я", "абвгд")) {
		fmt.Fprintf(&text, "%s,%d\n", word, i+1)
	}
	list, _ := mustRead(t, "list", text.String())
	train, heldOut := list.Split()
	both := weightsOf(train)
	maps.Copy(both, weightsOf(heldOut))
	assert.Equal(t, weightsOf(list), both)
	assert.Equal(t, list.Len(), train.Len()+heldOut.Len())
	assert.Positive(t, heldOut.Len())

	again, none := train.Split()
	assert.Equal(t, train, again)
	assert.Zero(t, none.Len())
}

func BenchmarkBuiltin(b *testing.B) {
	for b.Loop() {
		builtin(b)
	}
}

func BenchmarkSplit(b *testing.B) {
	list := builtin(b)
	for b.Loop() {
		list.Split()
	}
}

func BenchmarkRead(b *testing.B) {
	sorted := slices.Sorted(maps.Keys(weightsOf(builtin(b))))
	shuffled := slices.Clone(sorted)
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(shuffled), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
	for _, file := range []struct{ name, text string }{
		{"sorted", strings.Join(sorted, "\n")},
		{"shuffled", strings.Join(shuffled, "\n")},
		{"counted", strings.Join(sorted, ",17\n") + ",17"},
		{"JSON", `["` + strings.Join(sorted, `","`) + `"]`},
		{"Russian", madeUp(len(sorted), "слово", russian)},
	} {
		b.Run(file.name, func(b *testing.B) {
			for b.Loop() {
				mustRead(b, "list", file.text)
			}
		})
	}
}
