package rescore

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/analogy"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/testlist"
	"github.com/hangman/hangman/internal/wordmodel"
	"github.com/hangman/hangman/words"
)

func english(t *testing.T, entries string) *words.List {
	list, err := words.New(game.English(), strings.Fields(entries))
	require.NoError(t, err)
	return list
}

func TestTheSpellerMovesWeightOnlyAmongMadeUpWords(t *testing.T) {
	list := testlist.Random(t, game.English().String(), 5000)
	checkpoint, err := checkpoints.Builtin()
	require.NoError(t, err)
	speller, err := neural.NewSpeller(checkpoint, list, "")
	require.NoError(t, err)
	scorer, err := BySpeller(analogy.New(list, ""), speller)
	require.NoError(t, err)

	model := wordmodel.New(list, "")
	query := wordmodel.Query{Pattern: game.Pattern{game.Blank, 0, game.Blank, game.Blank, game.Blank}, Guessed: 1, Listed: 0.2, Size: 3 * scorer.Capacity()}
	before, after := model.Candidates(query), model.Candidates(query)
	changed, err := Word(after, scorer)
	require.NoError(t, err)
	require.True(t, changed)

	listed, total := 0, 0.0
	for i, c := range after {
		if total += c.Weight; c.Listed {
			listed++
			require.Equal(t, before[i], c)
		} else {
			require.NotEqual(t, before[i].Weight, c.Weight)
		}
	}
	assert.Positive(t, listed)
	assert.InDelta(t, 1, total, 1e-9)
}

func TestAListedRelativeMakesAWordLikelier(t *testing.T) {
	// More words start with "talk" than with "walk", but only "walked" follows a rule that leads to -ing.
	entries := "walked talk talks talker balk balky"
	for first := 'a'; first <= 'z'; first++ {
		entries += strings.ReplaceAll(" _onked _onking _umped _umping", "_", string(first))
	}
	list := english(t, entries)
	board, err := game.NewBoard(list.Alphabet(), "_alking", "", 1)
	require.NoError(t, err)
	candidates := wordmodel.New(list, "").Candidates(wordmodel.Query{Pattern: board.Words()[0], Guessed: board.Guessed(), Listed: 0.8, Size: 96})
	before := candidates.LetterChances()['w'-'a']
	_, err = Word(candidates, ByAnalogy(analogy.New(list, "")))
	require.NoError(t, err)
	assert.Less(t, before, 0.5)
	assert.Greater(t, candidates.LetterChances()['w'-'a'], 0.9)
}
