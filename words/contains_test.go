package words

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
)

func TestAListHoldsAnyOrMostOfTheWordsOfTexts(t *testing.T) {
	list, err := New(game.English(), []string{"ice", "yo"})
	require.NoError(t, err)
	assert.True(t, list.ContainsAny("dry-ice 2"))
	assert.False(t, list.ContainsAny("nice icè"))
	assert.True(t, list.ContainsMost([]string{"yo-yo", "cream"}))
	assert.False(t, list.ContainsMost([]string{"ice cream"}), "half is not most")
}
