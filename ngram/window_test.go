package ngram

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// wideLetters is an alphabet of the largest size.
const wideLetters = "abcdefghijklmnopqrstuvwxyzабвгдежзийклмнопрстуфхцчшщъыьэюяαβγδεζ"

var windowStrategies = []struct {
	name  string
	build func(*words.List) game.Strategy
}{
	{"bigram", func(l *words.List) game.Strategy { return NewBigram(l) }},
	{"context", func(l *words.List) game.Strategy { return NewContext(l) }},
	{"weighted", func(l *words.List) game.Strategy { return NewWeighted(l) }},
	{"em", func(l *words.List) game.Strategy { return NewEM(l) }},
}

func windowAlphabet(t testing.TB, letters string) game.Alphabet {
	alphabet, err := game.NewAlphabet(letters)
	require.NoError(t, err)
	return alphabet
}

// windowList makes an English list of the words in text.
func windowList(t testing.TB, text string) *words.List {
	list, err := words.New(game.English(), strings.Fields(text))
	require.NoError(t, err)
	return list
}

// windowRandomList draws words from some of an alphabet's letters, with a pull between neighbours to learn.
func windowRandomList(t testing.TB, alphabet game.Alphabet, letters string, size int) *words.List {
	random, pool := rand.New(rand.NewPCG(1, 2)), []rune(letters)
	entries := make([]string, size)
	for i := range entries {
		word, at := make([]rune, 1+random.IntN(10)), random.IntN(len(pool))
		for j := range word {
			at = (at + random.IntN(1+random.IntN(len(pool)))) % len(pool)
			word[j] = pool[at]
		}
		entries[i] = string(word)
	}
	list, err := words.New(alphabet, entries)
	require.NoError(t, err)
	return list
}

func windowBoard(t testing.TB, pattern, wrong string) game.Board {
	board, err := game.NewBoard(game.English(), pattern, wrong, game.DefaultLives)
	require.NoError(t, err)
	return board
}

func windowGuess(t testing.TB, s game.Strategy, pattern, wrong string) game.Guess {
	guess, err := s.Guess(windowBoard(t, pattern, wrong))
	require.NoError(t, err)
	return guess
}

// letterScores are the scores of a guess that are not zero.
type letterScores map[string]float64

func assertLetterScores(t *testing.T, want letterScores, guess game.Guess) {
	t.Helper()
	got := letterScores{}
	for _, r := range guess.Letters {
		if r.Score != 0 {
			got[string(game.English().Rune(r.Letter))] = r.Score
		}
	}
	assert.InDeltaMapValues(t, want, got, 1e-12, "got %v", got)
}

// windowPlay plays one game and shows each move to see.
func windowPlay(t testing.TB, s game.Strategy, alphabet game.Alphabet, secret string, lives int, see func(game.Board, game.Guess)) (won bool) {
	g, err := game.New(alphabet, secret, lives)
	require.NoError(t, err)
	for g.Board().Over() == nil {
		guess, err := s.Guess(g.Board())
		if err == nil {
			see(g.Board(), guess)
			_, err = g.Guess(guess.Letter)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return g.Won()
}

func TestWindowStrategiesFinishAnyGame(t *testing.T) {
	wide := windowAlphabet(t, wideLetters)
	require.Equal(t, game.MaxLetters, wide.Len())
	_, empty := windowList(t, "cat").Split()
	require.Zero(t, empty.Len())
	secrets := []string{"a", "qz", "cat", "ice cream", "yo-yo r2d2", strings.Repeat("abcdefgh", 8)}
	for _, c := range []struct {
		list    *words.List
		secrets []string
	}{
		{empty, secrets},
		{windowList(t, "a"), secrets},
		{windowList(t, "cat horse elephant"), secrets},
		{windowRandomList(t, wide, wideLetters, 500), append([]string{"яя αζя"}, secrets...)},
	} {
		for _, strategy := range windowStrategies {
			s := strategy.build(c.list)
			for _, secret := range c.secrets {
				won := windowPlay(t, s, c.list.Alphabet(), secret, c.list.Alphabet().Len(), func(board game.Board, guess game.Guess) {
					require.Len(t, guess.Letters, board.Open().Len())
					assert.Equal(t, guess.Letters[0].Letter, guess.Letter)
					assert.Equal(t, strategy.name, strings.Replace(guess.Stage, "frequency", "bigram", 1))
					assert.False(t, slices.ContainsFunc(guess.Letters, func(r game.Ranked) bool { return r.Score < 0 || math.IsNaN(r.Score) }))
				})
				assert.True(t, won, "%s on %q", strategy.name, secret)
			}
		}
	}
}

func TestWindowStrategiesSayWhyThereIsNoGuess(t *testing.T) {
	foreign, err := game.NewBoard(windowAlphabet(t, wideLetters), "я_", "", game.DefaultLives)
	require.NoError(t, err)
	for _, strategy := range windowStrategies {
		s := strategy.build(windowList(t, "cat dog"))
		_, err := s.Guess(windowBoard(t, "cat", ""))
		assert.ErrorIs(t, err, game.ErrSolved)
		_, err = s.Guess(windowBoard(t, "c_t", "uvwxyz"))
		assert.ErrorIs(t, err, game.ErrLost)
		_, err = s.Guess(foreign)
		assert.ErrorContains(t, err, "alphabet")
	}
}

func TestWindowTiesGoToTheCommonerLetter(t *testing.T) {
	guess := windowGuess(t, NewBigram(windowList(t, "ab zzzzz")), "__", "ab")
	assertLetterScores(t, letterScores{}, guess)
	assert.Equal(t, 'z', game.English().Rune(guess.Letter))
}

func TestNearestLengthTable(t *testing.T) {
	list := windowList(t, "aa aaaa aaaaaaa")
	tables := newLengthTables(list, func(group []int32) *int { return new(len(list.Word(int(group[0])))) })
	for length, want := range map[int]int{1: 2, 2: 2, 3: 4, 5: 4, 6: 7, 64: 7} {
		assert.Equal(t, want, *tables.nearest(length), "length %d", length)
	}
}

func TestVowelsOf(t *testing.T) {
	for letters, want := range map[string]string{
		"abcdefghijklmnopqrstuvwxyz": "aeiou",
		"äöüßñçéøæệ":                 "äæéöøüệ",
		"абеёийўїэюя":                "аеиэюяёї",
		"αβάςωϊ":                     "άαωϊ",
		"אבגあ가":                      "",
	} {
		alphabet := windowAlphabet(t, letters)
		assert.Equal(t, want, alphabet.SpellSet(vowelsOf(alphabet)))
	}
}

func BenchmarkWindowBuild(b *testing.B) {
	list, err := words.Builtin()
	require.NoError(b, err)
	for _, strategy := range windowStrategies {
		b.Run(strategy.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				strategy.build(list)
			}
		})
	}
}

// BenchmarkWindowGame times whole games on held-out words.
func BenchmarkWindowGame(b *testing.B) {
	const stride = 7919 // a prime, to wander over the sorted list
	list, err := words.Builtin()
	require.NoError(b, err)
	train, heldOut := list.Split()
	for _, strategy := range windowStrategies {
		b.Run(strategy.name, func(b *testing.B) {
			s, next := strategy.build(train), 0
			b.ReportAllocs()
			for b.Loop() {
				next = (next + stride) % heldOut.Len()
				windowPlay(b, s, list.Alphabet(), list.Alphabet().Spell(heldOut.Word(next)), game.DefaultLives, func(game.Board, game.Guess) {})
			}
		})
	}
}
