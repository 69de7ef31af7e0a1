package ensemble

import (
	"flag"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

func TestMain(m *testing.M) {
	// The same boards on every run, unless the command line says otherwise.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "25")
	os.Exit(m.Run())
}

// liveBoard draws any board that needs a guess: a secret that need not look like a word, with any
// letters guessed and any number of lives left.
func liveBoard(alphabet game.Alphabet) *rapid.Generator[game.Board] {
	letter := rapid.SampledFrom([]rune(alphabet.String()))
	word := rapid.OneOf(rapid.StringOfN(letter, 1, 8, -1), rapid.StringOfN(letter, 1, game.MaxWordLength, -1))
	return rapid.Custom(func(t *rapid.T) game.Board {
		secret := strings.Join(rapid.SliceOfN(word, 1, 3).Draw(t, "words"), rapid.SampledFrom([]string{" ", "-", "'", "2", " & "}).Draw(t, "between"))
		hidden := rapid.SampledFrom([]rune(strings.Map(func(r rune) rune {
			if _, ok := alphabet.Letter(r); !ok {
				return -1
			}
			return r
		}, secret))).Draw(t, "hidden")
		guessed := slices.DeleteFunc(rapid.SliceOfDistinct(letter, rapid.ID).Draw(t, "guessed"), func(r rune) bool { return r == hidden })
		pattern := strings.Map(func(r rune) rune {
			if _, ok := alphabet.Letter(r); ok && !slices.Contains(guessed, r) {
				return '_'
			}
			return r
		}, secret)
		wrong := slices.DeleteFunc(guessed, func(r rune) bool { return strings.ContainsRune(secret, r) })
		board, err := game.NewBoard(alphabet, pattern, string(wrong), min(game.MaxLives, len(wrong)+rapid.IntRange(1, 8).Draw(t, "lives left")))
		require.NoError(t, err)
		return board
	})
}

func checkLegal(t *rapid.T, board game.Board, guess game.Guess) {
	require.True(t, board.Open().Has(guess.Letter))
	require.NotEmpty(t, guess.Stage)
	var ranked game.LetterSet
	for i, r := range guess.Letters {
		ranked = ranked.With(r.Letter)
		require.True(t, r.Score >= 0 && (!guess.Chances || r.Score <= 1), "score %v", r.Score)
		require.True(t, i == 0 || r.Score <= guess.Letters[i-1].Score, "letters are in order")
	}
	require.Equal(t, board.Open(), ranked)
	require.Len(t, guess.Letters, ranked.Len())
	require.True(t, guess.WinChance >= 0 && guess.WinChance <= 1, "win chance %v", guess.WinChance)
	if board.LivesLeft() == 1 && len(guess.Words) > 0 {
		require.LessOrEqual(t, guess.WinChance, hitChance(guess))
		if strings.Count(board.Pattern(), "_") == 1 {
			require.Equal(t, hitChance(guess), guess.WinChance)
		}
	}
	require.Equal(t, string(board.Alphabet().Rune(guess.Letter)), guess.Text)
	require.Equal(t, len(guess.Words) > 0, guess.Assumes != "")

	total, seen := 0.0, map[string]bool{}
	for _, w := range guess.Words {
		require.False(t, seen[w.Text], "%s is listed twice", w.Text)
		seen[w.Text], total = true, total+w.Chance
		require.Equal(t, board.Pattern(), strings.Map(func(r rune) rune {
			if l, ok := board.Alphabet().Letter(r); ok && board.Open().Has(l) {
				return '_'
			}
			return r
		}, w.Text))
	}
	require.LessOrEqual(t, total, 1+1e-6)
}

// TestContract holds every strategy to what game.Strategy promises.
func TestContract(t *testing.T) {
	wide := aToZ + "абвгдежзийклмнопрстуфхцчшщъыьэюяαβγδεζ"
	setups := map[string]Options{
		"english":     {List: newList(t, aToZ, everyNth(t, 0, 100)...)},
		"three words": {List: newList(t, aToZ, "cat", "dog", "emu")},
		"two letters": untrained(t, newList(t, "ab", "a", "b", "aa", "ab", "ba", "bb", "abba")),
		"64 letters":  untrained(t, newList(t, wide, "кот", "собака", "ζαβ", "zebra", "яζa", "ζζ")),
	}
	for setup, options := range setups {
		for _, name := range Names() {
			secrets := []Secret{SecretAny}
			if name == "ngram" || name == "hybrid" {
				secrets = append(secrets, SecretListed, SecretUnlisted, SecretTricky)
			}
			for _, secret := range secrets {
				options.Strategy, options.Secret, options.ShowOffensive = name, secret, true // masks would hide letters
				t.Run(setup+"/"+name+"/"+string(secret), func(t *testing.T) { checkContract(t, options) })
			}
		}
	}
}

func TestContractWithEnglishUsage(t *testing.T) {
	prefer, err := words.Read(strings.NewReader("a b\nab\nzzz\nit's\n"), "preferred", words.Options{Alphabet: game.English()})
	require.NoError(t, err)
	checkContract(t, Options{Strategy: "ngram", ShowOffensive: true, Prefer: prefer})
}

func checkContract(t *testing.T, options Options) {
	first, err := New(options)
	require.NoError(t, err)
	var boards []game.Board
	var guesses []game.Guess
	rapid.Check(t, func(t *rapid.T) {
		board := liveBoard(first.Alphabet()).Draw(t, "board")
		guess, err := first.Guess(board)
		require.NoError(t, err)
		checkLegal(t, board, guess)
		boards, guesses = append(boards, board), append(guesses, guess)
	})

	// Another solver meets the boards all at once, and so in another order and with other caches.
	second, err := New(options)
	require.NoError(t, err)
	var players sync.WaitGroup
	for i, board := range slices.Backward(boards) {
		players.Go(func() {
			for range 2 {
				guess, err := second.Guess(board)
				assert.NoError(t, err)
				assert.Equal(t, guesses[i], guess, board.Pattern())
			}
		})
	}
	players.Wait()

	_, err = first.Hint("a", "")
	assert.ErrorIs(t, err, game.ErrSolved)
	lost, err := game.NewBoard(first.Alphabet(), "_", "a", 1)
	require.NoError(t, err)
	_, err = first.Guess(lost)
	assert.ErrorIs(t, err, game.ErrLost)
}
