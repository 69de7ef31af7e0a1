package rescore

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/internal/spelling/kneserney"
	"github.com/hangman/hangman/internal/spelling/relatives"
	"github.com/hangman/hangman/words"
)

func english(t *testing.T, entries string) *words.List {
	list, err := words.New(game.English(), strings.Fields(entries))
	require.NoError(t, err)
	return list
}

func boardOf(t *testing.T, pattern, wrong string) game.Board {
	board, err := game.NewBoard(game.English(), pattern, wrong, game.DefaultLives)
	require.NoError(t, err)
	return board
}

func madeUp(t *testing.T, list *words.List, pattern, wrong string) candidate.Set {
	board := boardOf(t, pattern, wrong)
	found, _ := candidate.Unlisted(lexicon.New(list), kneserney.New(list, ""), candidate.Query{Pattern: board.Words()[0], Guessed: board.Guessed(), Size: 96})
	return found
}

func believe(t *testing.T, list *words.List, pattern string) *propose.Belief {
	lang, err := language.Of(list)
	require.NoError(t, err)
	b, err := propose.New(lang, "").Propose(boardOf(t, pattern, ""), prior.NewResolver(lang).Resolve(prior.Any), 200)
	require.NoError(t, err)
	return b
}

func TestTheSpellerMovesWeightOnlyAmongMadeUpWords(t *testing.T) {
	list := english(t, "bat cab cat hat mat sat")
	checkpoint, err := checkpoints.Builtin()
	require.NoError(t, err)
	speller, err := neural.NewSpeller(checkpoint, list, "")
	require.NoError(t, err)

	b := believe(t, list, "_at_")
	changed, err := Belief(b, BySpeller(relatives.New(list, ""), speller))
	require.NoError(t, err)
	require.True(t, changed)
	assert.NotEqual(t, believe(t, list, "_at_").Letters, b.Letters)

	changed, err = Belief(believe(t, list, "_at"), BySpeller(relatives.New(list, ""), speller))
	require.NoError(t, err)
	assert.False(t, changed, "listed words have nearly all the weight")

	words := madeUp(t, list, "_at_", "")
	factors, err := factorsOf(words, BySpeller(relatives.New(list, ""), speller))
	require.NoError(t, err)
	total := 0.0
	for i, w := range words {
		total += factors[i] * w.Weight
	}
	assert.InDelta(t, 1, total, 1e-9, "the made-up words keep their weight in all")
}

func TestAListedRelativeMakesAWordLikelier(t *testing.T) {
	// More words start with "talk" than with "walk", but only "walked" follows a rule that leads to -ing.
	entries := "walked talk talks talker balk balky"
	for first := 'a'; first <= 'z'; first++ {
		entries += strings.ReplaceAll(" _onked _onking _umped _umping", "_", string(first))
	}
	list := english(t, entries)
	b := believe(t, list, "_alking")
	assert.Less(t, b.Chance('w'-'a'), 0.5)
	_, err := Belief(b, ByAnalogy(relatives.New(list, "")))
	require.NoError(t, err)
	assert.Greater(t, b.Chance('w'-'a'), 0.9)
}
