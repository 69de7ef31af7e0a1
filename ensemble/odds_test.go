package ensemble

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon/holdout"
	"github.com/hangman/hangman/simgames"
)

func hitChance(guess game.Guess) float64 {
	return guess.Letters[slices.IndexFunc(guess.Letters, func(r game.Ranked) bool { return r.Letter == guess.Letter })].Score
}

func TestAmongListedWordsTheChanceOfWinningIsExact(t *testing.T) {
	const list = "bat cat fat hat mat pat rat sat vat"
	for lives := 1; lives < 9; lives++ {
		assert.InDelta(t, float64(lives)/9, ask(t, SecretListed, list, "_at", "", lives).WinChance, 1e-9)
	}
	assert.Equal(t, 1.0, ask(t, SecretListed, list, "_at", "", 9).WinChance)
	assert.Equal(t, 1.0, ask(t, SecretListed, "cat dog", "_at", "", 1).WinChance)
	assert.Equal(t, 0.5, ask(t, SecretListed, "bat cat", "_at", "", 1).WinChance)
}

func TestASampleProvesNothing(t *testing.T) {
	var pairs []string
	for _, first := range aToZ {
		for _, second := range aToZ {
			pairs = append(pairs, string(first)+string(second))
		}
	}
	for _, r := range ask(t, SecretAny, strings.Join(pairs, " "), "___", "", game.DefaultLives).Letters {
		assert.InDelta(t, 0.11, r.Score, 0.03)
	}
	guess := askEnglish(t, "_nternat_onal assass_nat_on", "", game.Rules{}, Call{})
	assert.Less(t, guess.Letters[0].Score, 1.0)
	assert.Less(t, guess.Words[0].Chance, 1.0)
	assert.Less(t, guess.WinChance, 1.0)
}

func TestAShortListDoesNotPromiseAWin(t *testing.T) {
	const animals = "cat dog cow hen pig goat lion wolf bear deer horse sheep tiger zebra mouse rabbit monkey giraffe dolphin elephant"
	for length := 3; length <= 10; length++ {
		assert.Less(t, ask(t, SecretAny, animals, strings.Repeat("_", length), "", game.DefaultLives).WinChance, 0.95, length)
	}
	assert.Less(t, ask(t, SecretAny, animals, "__________", "", game.DefaultLives).WinChance, 0.5, "no listed word is so long")
}

func TestOnlyAKnownWordIsOfferedAsTheSolution(t *testing.T) {
	assert.Equal(t, "elephant", askEnglish(t, "ele_hant", "", game.Rules{}, Call{}).Solution)

	madeUp := askEnglish(t, "unwalkabilit_", "", game.Rules{}, Call{})
	require.Greater(t, madeUp.Words[0].Chance, sureSolution)
	assert.Empty(t, madeUp.Solution)

	token := askEnglish(t, "appl_", "ey", game.Rules{}, Call{})
	require.Equal(t, "appli", token.Words[0].Text)
	assert.False(t, token.Words[0].Listed)
	assert.Less(t, token.Words[0].Chance, 0.85)
	assert.Empty(t, token.Solution)
	assert.Contains(t, askEnglish(t, "appl_", "ey", game.Rules{}, Call{Secret: SecretListed}).Note, "no listed word fits")
}

// TestTheChanceOfWinningIsTrueOnOwnLists plays held-out words of a list with few relatives and of one with many.
// Each mean has a standard error of under 2 points.
func TestTheChanceOfWinningIsTrueOnOwnLists(t *testing.T) {
	if testing.Short() {
		t.Skip("plays for some seconds")
	}
	all := everyNth(t, 0, 1)
	var runs []string // of neighbours, which are mostly relatives
	for run := range slices.Chunk(all, 200) {
		runs = append(runs, run[:min(len(run), 12)]...)
	}
	for _, entries := range [][]string{everyNth(t, 0, 17), runs} {
		list := newList(t, aToZ, entries...)
		solver, err := New(Options{Strategy: "ngram", List: list, HoldOut: true, Secret: SecretUnlisted, Words: 1})
		require.NoError(t, err)
		secrets := slices.DeleteFunc(entries, func(word string) bool { return !holdout.ForTesting(word) })
		outcomes, err := simgames.Play(t.Context(), solver, solver.Alphabet(), secrets, simgames.Options{})
		require.NoError(t, err)
		var claimed, won float64
		for _, o := range outcomes {
			claimed += *o.Moves[0].WinChance / float64(len(outcomes))
			if o.Won {
				won += 1 / float64(len(outcomes))
			}
		}
		assert.InDelta(t, won, claimed, 0.08)
	}
}
