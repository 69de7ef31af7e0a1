package game_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hangman/hangman/game"
)

func TestGivenLettersStayOpen(t *testing.T) {
	g, err := game.New(game.English(), "banana", game.DefaultLives)
	require.NoError(t, err)
	start := g.Board()
	g.GiveEnds()
	assert.Equal(t, "______", start.Pattern(), "an earlier board changed")
	assert.Equal(t, "b____a", g.Board().Pattern())
	assert.Equal(t, "ab", start.Alphabet().SpellSet(g.Board().Given()))
	assert.Zero(t, g.Board().Guessed())

	hit, err := g.Guess('b' - 'a')
	require.NoError(t, err)
	assert.False(t, hit, "no blank holds b")
	hit, err = g.Guess(0) // a
	require.NoError(t, err)
	assert.True(t, hit)
	assert.Equal(t, "ba_a_a", g.Board().Pattern())
	assert.Equal(t, 5, g.Board().LivesLeft())
	assert.Zero(t, g.Board().Given())
	assert.Equal(t, "ab", start.Alphabet().SpellSet(g.Board().Guessed()))
	assert.ErrorContains(t, g.Give(2, 0), "position 1 is not a blank")
	assert.Equal(t, "ba_a_a", g.Board().Pattern())
}

func TestGiveLettersPrefersTheEndsOfWords(t *testing.T) {
	for given, want := range map[string]string{"": "______ ____", "A, b": "b____a b___", "n": "__n___ ____"} {
		g, err := game.New(game.English(), "banana boat", game.DefaultLives)
		require.NoError(t, err)
		require.NoError(t, g.GiveLetters(given))
		assert.Equal(t, want, g.Board().Pattern())
		assert.ErrorContains(t, g.GiveLetters("oz"), "'z' is not hidden in the secret")
		assert.Equal(t, want, g.Board().Pattern())
	}
}

func TestRuledOutWordsTakeTheBoardsPunctuation(t *testing.T) {
	rules := game.Rules{Exclude: []string{"Won’t", "cant", " ice   Cream"}, WrongWords: []string{"isn't", "ISNT"}}
	board, err := game.ParseBoardWith(game.English(), "???'?!", "x", game.DefaultLives, rules)
	require.NoError(t, err)
	assert.Equal(t, []string{"can't!", "ice cream", "isn't!", "won't!"}, board.Excluded())
	assert.Equal(t, 4, board.LivesLeft(), "a repeated wrong word costs one life")
}

func TestWholeWordGuesses(t *testing.T) {
	g, err := game.New(game.English(), "Red fox!", 2)
	require.NoError(t, err)
	assert.ErrorContains(t, g.Exclude("red fox"), "secret itself")
	right, err := g.GuessWord("red box")
	require.NoError(t, err)
	assert.False(t, right)
	_, err = g.GuessWord("Red Box")
	assert.ErrorContains(t, err, "tried before")
	assert.Equal(t, 1, g.Board().LivesLeft())

	_, err = g.Board().AfterWord("red wolf", true)
	assert.ErrorContains(t, err, "does not fit")
	lost, err := g.Board().AfterWord("red wolf", false)
	require.NoError(t, err)
	assert.ErrorIs(t, lost.Over(), game.ErrLost)

	right, err = g.GuessWord("RED FOX")
	require.NoError(t, err)
	assert.True(t, right)
	assert.True(t, g.Won())
	assert.Equal(t, "red fox!", g.Board().Pattern())
}

func TestRevealedLettersAreShownEverywhereOrAbsent(t *testing.T) {
	g, err := game.New(game.English(), "banana", game.DefaultLives)
	require.NoError(t, err)
	g.GiveEnds()
	start := g.Board()
	require.NoError(t, g.RevealLetters("A, e"))
	board, alphabet := g.Board(), start.Alphabet()
	assert.Equal(t, "b____a", start.Pattern(), "an earlier board changed")
	assert.Equal(t, "ba_a_a", board.Pattern())
	assert.Equal(t, "e", alphabet.SpellSet(board.Absent()))
	assert.Equal(t, "ae", alphabet.SpellSet(board.Guessed()))
	assert.Equal(t, "b", alphabet.SpellSet(board.Given()))
	assert.Equal(t, game.DefaultLives, board.LivesLeft())
}

func TestAnotherNumberIsAnotherSecret(t *testing.T) {
	g, err := game.New(game.English(), "Apollo 13", game.DefaultLives)
	require.NoError(t, err)
	require.NoError(t, g.Exclude("apollo12", "gemini"))
	right, err := g.GuessWord("Apollo 11")
	require.NoError(t, err)
	assert.False(t, right)
	assert.Equal(t, []string{"apollo 11", "apollo 12", "gemini 13"}, g.Board().Excluded())
}

func TestBadRules(t *testing.T) {
	for cause, rules := range map[string]game.Rules{
		`given letter 'z' is not on the board`:    {Given: "z"},
		`given letter 'ж' is not in the alphabet`: {Given: "ж"},
		`given letters hold '1'`:                  {Given: "1"},
		`excluded word is empty`:                  {Exclude: []string{""}},
		`excluded word holds a blank`:             {Exclude: []string{"b_nana"}},
		`'ж' in the wrong word`:                   {WrongWords: []string{"жук"}},
	} {
		_, err := game.NewBoardWith(game.English(), "b____a", "", game.DefaultLives, rules)
		assert.ErrorContains(t, err, cause)
	}
}

// A client that keeps no board sends its rules back with each request.
func TestRulesRebuildTheBoard(t *testing.T) {
	letters := alphabet(t, "abcd")
	word := rapid.StringMatching(`[a-d]{3,5}`)
	rapid.Check(t, func(t *rapid.T) {
		g, err := game.New(letters, word.Draw(t, "secret"), 4)
		require.NoError(t, err)
		g.GiveEnds()
		for range 6 {
			// A refused move leaves the board as it was.
			switch rapid.IntRange(0, 3).Draw(t, "kind of move") {
			case 0:
				_, _ = g.GuessWord(word.Draw(t, "guess"))
			case 1:
				_ = g.Exclude(word.Draw(t, "excluded"))
			default:
				_, _ = g.Guess(game.Letter(rapid.IntRange(0, 3).Draw(t, "letter")))
			}
			board := g.Board()
			again, err := game.NewBoardWith(letters, board.Pattern(), board.Alphabet().SpellSet(board.Wrong()), 4, board.Rules())
			require.NoError(t, err)
			require.Equal(t, board, again)
		}
	})
}
