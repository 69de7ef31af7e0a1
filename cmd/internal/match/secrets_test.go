package match

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/words"
)

func TestOrderOfSecretsIgnoresTheFiles(t *testing.T) {
	names := func() []string { return strings.Fields("ant bee cat dog emu fox gnu hen") }
	reversed := names()
	slices.Reverse(reversed)
	assert.Equal(t, shuffled(names(), 1), shuffled(reversed, 1))
	assert.NotEqual(t, shuffled(names(), 1), shuffled(names(), 2))
	assert.ElementsMatch(t, names(), shuffled(names(), 1))
}

// Nothing else in eval or simulate shows a built-in word, so nothing needs a mask.
func TestNoOffensiveWordIsDrawn(t *testing.T) {
	list, err := words.Builtin()
	require.NoError(t, err)
	drawn := drawable(list, 1)
	assert.Less(t, len(drawn), list.Len())
	assert.False(t, slices.Contains(drawn, "fuck"))
	assert.Equal(t, -1, slices.IndexFunc(drawn, func(word string) bool { return list.Mask(word) != word }))
}
