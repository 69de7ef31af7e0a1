package tui

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
)

func talk(opts Options, lines ...string) (out string, complaints []string, err error) {
	var written strings.Builder
	in := strings.NewReader(strings.Join(lines, "\r\n"))
	err = Dialogue(in, &written, func(c string) { complaints = append(complaints, c) }, opts)
	return written.String(), complaints, err
}

func TestDialogueNumbersOnlyLetters(t *testing.T) {
	out, complaints, err := talk(testOptions(6), "2-1 1", "1, 4", "No", "2 3")
	require.NoError(t, err)
	assert.Empty(t, complaints)
	assert.Contains(t, out, `
 a  _  -  _     a
 1  2     3     4
Lives left: 5 of 6   Wrong: b
Guess 3: c (50%, test). Where is it?`)
	assert.Contains(t, out, "Won: ac-c a, in 3 guesses with 1 miss.\n")
}

func TestBadAnswersCostNoLife(t *testing.T) {
	out, complaints, err := talk(testOptions(1), "undo", "two", "2", "1", "1", "", "yes", "3", "2 2", "0 2", "2")
	require.NoError(t, err)
	assert.Equal(t, []string{
		"there is nothing to undo", "give the number of letters, such as 7, or the blanks, such as ___ _____",
		`position 1 already holds "a"`, replyHelp, replyHelp,
		"positions run from 1 to 2", "position 2 is given twice", "positions run from 1 to 2",
	}, complaints)
	assert.Contains(t, out, "Won: ab, in 2 guesses with 0 misses.")
}

func TestUndoReachesBackToTheShape(t *testing.T) {
	out, _, err := talk(testOptions(2), "5", "no", "undo", "u", "1", "n", "1")
	require.NoError(t, err)
	assert.Equal(t, 2, strings.Count(out, shapeQuestion))
	assert.Contains(t, out, "Won: b, in 2 guesses with 1 miss.")
}

func TestLostGameNamesTheBestWords(t *testing.T) {
	opts := testOptions(1)
	out, _, err := talk(opts, "3", "no")
	require.NoError(t, err)
	assert.Contains(t, out, "Lost. The solver's best words: zzz (25%, made up)\n")

	opts.Strategy = inOrder{}
	opts.WordStrategy = func() (game.Strategy, error) { return inOrder{"yyy"}, nil }
	out, _, err = talk(opts, "3", "no")
	require.NoError(t, err)
	assert.Contains(t, out, "best words: yyy")
}

func TestAnswersThatRuleOutEveryLetter(t *testing.T) {
	opts := testOptions(6)
	opts.Alphabet, _ = game.NewAlphabet("ab")
	out, _, err := talk(opts, "2", "1", "no")
	require.NoError(t, err)
	assert.Contains(t, out, "No letter is left")
}

func TestDialogueEndsEarly(t *testing.T) {
	_, _, err := talk(testOptions(6), "3", "quit")
	assert.NoError(t, err)
	_, _, err = talk(testOptions(6), "3", "no")
	assert.ErrorIs(t, err, ErrInput)
	_, _, err = talk(testOptions(6), strings.Repeat("_", maxLineBytes+1))
	assert.ErrorContains(t, err, "limit of 4096 bytes")
	_, _, err = talk(Options{Strategy: broken{}, Alphabet: game.English(), Lives: 6}, "3")
	assert.ErrorIs(t, err, errBroken)
}
