package words_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

func TestOnlyBuiltinListsJudgeWords(t *testing.T) {
	builtin, err := words.Builtin()
	require.NoError(t, err)
	_, heldOut := builtin.Split()
	for _, list := range []*words.List{builtin, heldOut} {
		assert.Equal(t, "en", list.Language())
		assert.Equal(t, "k***", list.Mask("kike"))
		assert.True(t, list.Offensive("shit"))
	}

	own, err := words.New(game.English(), []string{"kike", "shit"})
	require.NoError(t, err)
	assert.Empty(t, own.Language())
	assert.Equal(t, "kike", own.Mask("kike"))
	assert.False(t, own.Offensive("shit"))
}
