package words_test

import (
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// TestMain fixes rapid's seed; -rapid.seed on the command line still overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func TestOrderAndRepeatsNeverChangeAList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		entries := rapid.SliceOfN(rapid.StringMatching(`[a-cAéßя]{1,3}([ '-][a-c]{1,2})?`), 2, 30).Draw(t, "entries")
		if separator := rapid.SampledFrom([]string{"", "\t", ",", ";", " "}).Draw(t, "separator"); separator != "" {
			for i := range entries {
				entries[i] += fmt.Sprint(separator, rapid.Float64Range(0, 1e6).Draw(t, "count"))
			}
		}
		want, _ := mustRead(t, "list", strings.Join(entries, "\n"))
		got, _ := mustRead(t, "list", strings.Join(rapid.Permutation(append(entries, entries[0])).Draw(t, "order"), "\n"))
		require.Equal(t, dictionaryOf(want), dictionaryOf(got))
	})
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"apple\nBanana\r\ncafé\n", "dog's\n3rd\nice cream", "title\nword,count\na,\"1,200\"\nb,0\n", "1. a\n2. b\n",
		"\tword\tcount\n0\ta\t1.5\n", "a, b,\nc, d", "a;1,5\nb;2\n", "a 1\nb c 2\n", "2\nдом/K\nчай po:noun\n",
		`["a",["b"],{"word":"c"}]`, `{"words":{"a":1}}`, "[\"a\",1]\n[\"b\",2]", "\xff\xfea\x00", "gr\xf6\xdfe", zip(f, "a\n"),
		"w = {'a': 'b c'.split(), d: ('e', 1)}", "String[] w = new String[]{\"a\\u00e9\"};", "w:\n  - a: [b]\n  - &c d\n", "T\n(1) a\n* b\n2.c",
		"w - a, b\nx: c # d", "clue,word\n#1 a,b\n\"c\nd\",e", `{"a":{"easy":["b c"]},"hints":{"b c":"d"}}`, "A 1\na 1\n",
		"#word\trank\na\t1\n", "sep=;\nword;hint\na;\"b # c\nd\"\ne;f:", "a b c", "KAPI\nİP\nţț\nש\u05b8\n\u0e33", "\"\\u00e9\"\n\"b\"",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		harmless := func(message string) {
			require.True(t, strings.HasPrefix(message, "list: "), message)
			require.False(t, strings.ContainsFunc(message, unicode.IsControl), message)
		}
		list, err := words.Read(strings.NewReader(text), "list", words.Options{Warn: harmless})
		if err != nil {
			harmless(err.Error())
			return
		}
		require.Positive(t, list.Len())
		for i := range list.Len() {
			require.True(t, list.Weight(i) > 0 && !math.IsInf(list.Weight(i), 0))
			require.True(t, i == 0 || slices.Compare(list.Word(i-1), list.Word(i)) < 0)
			_, err := game.New(list.Alphabet(), list.Alphabet().Spell(list.Word(i)), 1)
			require.NoError(t, err)
		}
		secrets, _ := words.ReadSecrets(strings.NewReader(text), "list", words.Options{Alphabet: list.Alphabet()})
		for _, secret := range secrets {
			g, err := game.New(list.Alphabet(), secret, 1)
			require.NoError(t, err)
			require.Equal(t, secret, g.Secret())
		}
	})
}
