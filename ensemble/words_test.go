package ensemble

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
)

// ask returns ngram's guess in a game with the given lives, on a list of the given words.
func ask(t *testing.T, secret Secret, list, pattern, wrong string, lives int) game.Guess {
	solver, err := New(Options{Strategy: "ngram", Secret: secret, List: newList(t, aToZ, strings.Fields(list)...)})
	require.NoError(t, err)
	board, err := game.NewBoard(solver.Alphabet(), pattern, wrong, lives)
	require.NoError(t, err)
	guess, err := solver.Guess(board)
	require.NoError(t, err)
	return guess
}

func TestLookAheadPrefersALetterThatWinsToOneThatHits(t *testing.T) {
	// With one life, a is the likelier hit but leaves four words to choose from blindly, while the
	// place of b tells three words apart.
	guess := ask(t, SecretListed, "acc add aee aff bgg hbh iib", "___", "", 1)
	assert.Equal(t, 'a', game.English().Rune(guess.Letters[0].Letter))
	assert.InDelta(t, 4.0/7, guess.Letters[0].Score, 1e-9)
	assert.Equal(t, 'b', game.English().Rune(guess.Letter))
}

func TestTheWordsOfAPhraseAreIndependent(t *testing.T) {
	guess := ask(t, SecretListed, "cat cot to so go do", "c_t-_o", "", game.DefaultLives)
	require.Len(t, guess.Words, 3, "cot and to would show a guessed letter")
	assert.Equal(t, game.Candidate{Text: "cat-do", Chance: 1.0 / 3, Listed: true}, guess.Words[0])

	guess = ask(t, SecretListed, "ab cd ae", "__ __", "", game.DefaultLives)
	assert.InDelta(t, 1-1.0/9, guess.Letters[0].Score, 1e-9, "a misses only cd cd")
	assert.Len(t, guess.Words, 9)
}

func TestTheKindOfSecretDecidesWhichWordsCount(t *testing.T) {
	const list = "bat cat hat mat cab"
	kinds := func(guess game.Guess) (listed, madeUp bool) {
		for _, w := range guess.Words {
			listed, madeUp = listed || w.Listed, madeUp || !w.Listed
		}
		return listed, madeUp
	}
	for secret, want := range map[Secret][2]bool{SecretAny: {true, true}, SecretListed: {true, false}, SecretUnlisted: {false, true}} {
		guess := ask(t, secret, list, "_at", "", game.DefaultLives)
		listed, madeUp := kinds(guess)
		assert.Equal(t, want, [2]bool{listed, madeUp}, secret)
		assert.Empty(t, guess.Note)
	}
	assert.Contains(t, ask(t, SecretListed, list, "_og", "", game.DefaultLives).Note, "no listed word fits")
	assert.Contains(t, ask(t, SecretUnlisted, list, "_at", "cdefghijklmnopqrsuvwxyz", 24).Note, "only listed words fit")
}
