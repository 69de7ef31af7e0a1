package words_test

import (
	"strings"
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

func TestAListOfOnesOwnMasksWhatItLacks(t *testing.T) {
	read := func(text string) *words.List {
		list, err := words.Read(strings.NewReader(text), "list", words.Options{})
		require.NoError(t, err)
		return list
	}
	english := read("bigger\ndigger\ntrigger\nshit\nporch\nmonkey\nbooty call\n")
	assert.Equal(t, "n***** shit", english.Mask("nigger shit"))
	assert.Equal(t, "bite", english.Mask("bite"), "it is obscene only in French")
	assert.Equal(t, "p**** m*****", english.Mask("porch monkey"), "the words are entries, and the phrase is not")
	assert.Equal(t, "booty call", english.Mask("booty call"))
	assert.Equal(t, "kike", english.MaskExcept("kike", read("kike\n")))

	other := read("glotze\nmütze\nkatzen\nélève\n")
	assert.Equal(t, "f**** e***** х** n***** mütze", other.Mask("fotze enculé хуй nigger mütze"))
}
