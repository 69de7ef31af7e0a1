package ensemble

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hangman/hangman/game"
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
