package ensemble

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
)

func codesOf(notes []game.Note) (codes []string) {
	for _, note := range notes {
		codes = append(codes, string(note.Code))
	}
	return codes
}

func TestAReadingThatTheBoardContradictsLosesItsWeight(t *testing.T) {
	untold := askEnglish(t, "_a_da_e", "xz", game.Rules{}, Call{})
	for _, call := range []Call{{Category: "planets"}, {Clue: "World's largest rodent"}} {
		told := askEnglish(t, "_a_da_e", "xz", game.Rules{}, call)
		assert.Equal(t, untold.Words[0].Text, told.Words[0].Text)
		assert.InDelta(t, untold.Words[0].Chance, told.Words[0].Chance, 0.1)
	}
}

func TestADoubtfulReadingDoesNotRaiseTheChanceOfWinning(t *testing.T) {
	untold := askEnglish(t, "____", "", game.Rules{}, Call{})
	doubtful := askEnglish(t, "____", "", game.Rules{}, Call{Category: "knitting"})
	require.Equal(t, game.Related, doubtful.Category.Reading)
	assert.Contains(t, texts(doubtful.Words), "wool")
	assert.LessOrEqual(t, doubtful.WinChance, untold.WinChance)
	assert.Greater(t, askEnglish(t, "____", "", game.Rules{}, Call{Category: "planets"}).WinChance, untold.WinChance)
}

func TestATextThatSaysNothingChangesNoChance(t *testing.T) {
	untold := askEnglish(t, "_a___", "e", game.Rules{}, Call{})
	random := askEnglish(t, "_a___", "e", game.Rules{}, Call{Category: "Random"})
	unknown := askEnglish(t, "_a___", "e", game.Rules{}, Call{Category: "zzqx", Clue: "qqzv"})
	assert.Equal(t, untold.Letters, random.Letters)
	assert.Equal(t, untold.Letters, unknown.Letters)
	assert.Empty(t, random.Notes)
	assert.Equal(t, []string{"category_unread", "clue_unread"}, codesOf(unknown.Notes))
}

func TestASolverSaysWhenItCannotUseWhatItIsTold(t *testing.T) {
	own, err := New(Options{List: newList(t, aToZ, "cat", "dog"), Strategy: "ngram"})
	require.NoError(t, err)
	letters, err := own.With("bigram")
	require.NoError(t, err)
	english, err := defaultSolver()
	require.NoError(t, err)
	for want, solver := range map[string]*Solver{"told_without_meanings": own, "told_to_letter_strategy": letters, "told_of_unlisted": english} {
		call := Call{Clue: "It barks"}
		if solver == english {
			call.Secret = SecretUnlisted
		}
		notes, err := solver.Unused(call)
		require.NoError(t, err)
		assert.Equal(t, []string{want}, codesOf(notes))
	}
	_, err = english.Unused(Call{Clue: strings.Repeat("a", MaxClueLength+1)})
	assert.ErrorIs(t, err, ErrClue)
}

func TestACategoryChoosesTheSpelling(t *testing.T) {
	assert.Equal(t, "Apple", askEnglish(t, "app_e", "", game.Rules{}, Call{Category: "brands"}).Words[0].Spelling)
	assert.Empty(t, askEnglish(t, "app_e", "", game.Rules{}, Call{Category: "fruit"}).Words[0].Spelling)
}
