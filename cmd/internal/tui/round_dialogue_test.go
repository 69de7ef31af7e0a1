package tui

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
)

func TestDialogueNumbersOnlyLetters(t *testing.T) {
	out, complaints, err := talk(Keep(testOptions(6)), "2-1 1", "1, 4", "No", "2 3")
	require.NoError(t, err)
	assert.Empty(t, complaints)
	assert.Contains(t, out, `
 a  _  -  _     a
 1  2     3     4
Lives left: 5 of 6   Wrong: b
Chance that the solver wins: 75%
Assumes: a test
Guess 3: c (50%, test). Where is it?`)
	assert.Contains(t, out, "Won: ac-c a, in 3 guesses with 1 miss.\n")
}

func TestBadAnswersCostNoLife(t *testing.T) {
	out, complaints, err := talk(Keep(testOptions(1)), "undo", "two", "2", "1", "1", "", "yes", "3", "2 2", "0 2", "2")
	require.NoError(t, err)
	assert.Equal(t, []string{
		"there is nothing to undo", "give the number of letters, such as 7, or the blanks, such as ___ _____",
		`position 1 already holds "a"`, letterHelp, letterHelp,
		"positions run from 1 to 2", "position 2 is given twice", "positions run from 1 to 2",
	}, complaints)
	assert.Contains(t, out, "Won: ab, in 2 guesses with 0 misses.")
}

func TestUndoReachesBackToTheShape(t *testing.T) {
	out, _, err := talk(Keep(testOptions(2)), "5", "no", "undo", "u", "1", "n", "1")
	require.NoError(t, err)
	firstGame, _, _ := strings.Cut(out, "Won:")
	assert.Equal(t, 2, strings.Count(firstGame, "How many letters?"))
	assert.Contains(t, out, "Won: b, in 2 guesses with 1 miss.")
}

func TestLostGameNamesTheBestWords(t *testing.T) {
	opts := testOptions(1)
	out, _, err := talk(Keep(opts), "3", "no")
	require.NoError(t, err)
	assert.Contains(t, out, "Lost. The solver's best words: zzz (25%, made up)\n")

	opts.Solver = inOrder{}
	opts.WordSolver = inOrder{"yyy"}
	out, _, err = talk(Keep(opts), "3", "no")
	require.NoError(t, err)
	assert.Contains(t, out, "best words: yyy")
}

func TestAnswersThatRuleOutEveryLetter(t *testing.T) {
	opts := testOptions(6)
	opts.Alphabet, _ = game.NewAlphabet("ab")
	out, _, err := talk(Keep(opts), "2", "1", "no")
	require.NoError(t, err)
	assert.Contains(t, out, "No letter is left")
}

func TestDialogueEndsEarly(t *testing.T) {
	_, _, err := talk(Keep(testOptions(6)), "3", "quit")
	assert.NoError(t, err)
	_, _, err = talk(Keep(testOptions(6)), "3", "no")
	assert.ErrorIs(t, err, ErrInput)
	_, _, err = talk(Keep(testOptions(6)), strings.Repeat("_", maxLineBytes+1))
	assert.ErrorContains(t, err, "limit of 4096 bytes")
	_, _, err = talk(Keep(KeepOptions{Solver: broken, Alphabet: game.English(), Lives: 6}), "3")
	assert.ErrorIs(t, err, errBroken)
}

func TestAPersonIsAskedTheWholeWord(t *testing.T) {
	opts := testOptions(1)
	opts.Solver = sureOf("ab")
	out, complaints, err := talk(Keep(opts), "2", "1", "yes")
	require.NoError(t, err)
	assert.Equal(t, []string{wordHelp}, complaints)
	assert.Contains(t, out, "Is it ab? [yes, no, undo, quit]\n")
	assert.NotContains(t, out, "Where is it?")
	assert.Contains(t, out, "Won: ab, in 1 guess with 0 misses.")

	out, _, err = talk(Keep(opts), "2", "no")
	require.NoError(t, err)
	assert.Contains(t, out, "Lives left: 0 of 1")
	assert.Contains(t, out, "Wrong words: ab")
}

func TestAScriptMayGoOnByLetters(t *testing.T) {
	opts := testOptions(2)
	opts.Solver, opts.Scripted = sureOf("ab"), true
	for want, answers := range map[string][]string{
		"Won: ab, in 2 guesses with 0 misses.": {"2", "1", "2"},
		"Won: bb, in 2 guesses with 1 miss.":   {"2", "no", "1 2"},
		"Won: ab, in 1 guess with 0 misses.":   {"2", "yes"},
		"Won: aa, in 2 guesses with 1 miss.":   {"2", "wrong", "1 2"},
	} {
		out, complaints, err := talk(Keep(opts), answers...)
		require.NoError(t, err, want)
		assert.Empty(t, complaints)
		assert.Contains(t, out, "Is it ab? [yes, wrong] Or answer for this letter:\nGuess 1: a (50%, test). Where is it?")
		assert.Contains(t, out, want)
	}
}

func TestGivenLettersAreAskedAgain(t *testing.T) {
	opts := testOptions(3)
	opts.Rules = game.Rules{Given: "a", WrongWords: []string{"abb"}}
	out, complaints, err := talk(Keep(opts), "3", "a__", "3", "2")
	require.NoError(t, err)
	require.Len(t, complaints, 1)
	assert.Contains(t, complaints[0], "not on the board")
	assert.Contains(t, out, "Lives left: 2 of 3   Wrong words: abb")
	assert.Contains(t, out, "Guess 1: a (50%, test). Where else is it?")
	assert.Contains(t, out, "Won: aba,")
}
