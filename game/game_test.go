package game_test

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hangman/hangman/game"
)

// TestMain fixes rapid's seed; -rapid.seed on the command line still overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func TestSecretsAreWinnable(t *testing.T) {
	letters := game.English()
	for _, c := range []struct{ secret, start, end string }{
		{"Venice", "______", "venice"},
		{"yo-yo", "__-__", "yo-yo"},
		{"don't", "___'_", "don't"},
		{"donʼt", "___ʼ_", "donʼt"},
		{"R2D2", "_2_2", "r2d2"},
		{" ice \t cream\n", "___ _____", "ice cream"},
		{"café", "____", "cafe"},
		{"cafe\u0301", "____", "cafe"},
		{"Maß", "____", "mass"},
	} {
		g, err := game.New(letters, c.secret, 1)
		require.NoError(t, err)
		assert.Equal(t, c.start, g.Board().Pattern())
		for l := range letters.All().Letters() {
			if strings.ContainsRune(c.end, letters.Rune(l)) {
				_, err := g.Guess(l)
				require.NoError(t, err)
			}
		}
		assert.True(t, g.Won(), c.secret)
		assert.Equal(t, c.end, g.Secret())
	}
}

func TestBadSecrets(t *testing.T) {
	for secret, cause := range map[string]string{
		" ":                       "secret is empty",
		"1984!":                   "no letter",
		"snake_case":              "holds _",
		"a\x1b[2J":                "control character",
		"слово":                   `'с' in the secret is not in the alphabet`,
		strings.Repeat("ß", 33):   "word of 66 letters",
		strings.Repeat("ab ", 99): "the limit is 256",
	} {
		_, err := game.New(game.English(), secret, game.DefaultLives)
		assert.ErrorContains(t, err, cause)
	}
}

// Any run of guesses, legal or not, follows a plain restatement of the rules.
func TestRules(t *testing.T) {
	letters := alphabet(t, "abcdeäя")
	rapid.Check(t, func(t *rapid.T) {
		secret := rapid.StringMatching(`[a-eäя]{1,6}([ '2-][a-eäя]{1,4}){0,2}`).Draw(t, "secret")
		lives := rapid.IntRange(1, 4).Draw(t, "lives")
		g, err := game.New(letters, strings.ToUpper(secret), lives)
		require.NoError(t, err)

		var tried, wrong []rune
		pattern := func() string {
			return strings.Map(func(r rune) rune {
				if game.IsLetter(r) && !slices.Contains(tried, r) {
					return '_'
				}
				return r
			}, secret)
		}
		for _, r := range rapid.SliceOfN(rapid.SampledFrom([]rune(letters.String())), 1, 20).Draw(t, "guesses") {
			before, beforePattern := g.Board(), pattern()
			legal := !slices.Contains(tried, r) && len(wrong) < lives && beforePattern != secret
			letter, _ := letters.Letter(r)
			hit, err := g.Guess(letter)
			require.Equal(t, legal, err == nil)
			require.Equal(t, legal && strings.ContainsRune(secret, r), hit)
			if legal {
				if tried = append(tried, r); !hit {
					wrong = append(wrong, r)
				}
			}
			want, err := game.NewBoard(letters, pattern(), string(wrong), lives)
			require.NoError(t, err)
			require.Equal(t, want, g.Board())
			require.Equal(t, lives-len(wrong), want.LivesLeft())
			require.Equal(t, len(tried), want.Guessed().Len())
			require.Equal(t, pattern() == secret, g.Won())
			require.Equal(t, beforePattern, before.Pattern(), "an earlier board changed")
		}
	})
}

func TestEverySpellingOfABoardReadsAlike(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		phrase := rapid.SliceOfN(rapid.StringMatching(`[_a-c]{2,6}`), 1, 4).Draw(t, "words")
		want, err := game.NewBoard(game.English(), strings.Join(phrase, " "), "", game.DefaultLives)
		require.NoError(t, err)

		gap := rapid.SampledFrom([]string{"  ", "    ", " / "}).Draw(t, "gap")
		if rapid.Bool().Draw(t, "spaced") {
			for i, word := range phrase {
				phrase[i] = strings.Join(strings.Split(word, ""), " ")
			}
		}
		blank := rapid.SampledFrom([]string{"_", "?", "*", ".", "-"}).Draw(t, "blank")
		require.Equal(t, want, parse(t, strings.ToUpper(strings.ReplaceAll(strings.Join(phrase, gap), "_", blank)), ""))
	})
}

func TestFoldingTwiceChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		letters := alphabet(t, rapid.SampledFrom([]string{english, german, russian, greek}).Draw(t, "letters"))
		once := letters.Fold(rapid.String().Draw(t, "text"))
		require.Equal(t, once, letters.Fold(once))
	})
}

func BenchmarkGame(b *testing.B) {
	letters := game.English()
	for b.Loop() {
		g, err := game.New(letters, "lighthouse", game.MaxLives)
		for l := game.Letter(0); err == nil && !g.Won(); l++ {
			_, err = g.Guess(l)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
