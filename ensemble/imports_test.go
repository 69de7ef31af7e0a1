package ensemble

import (
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPlayingDoesNotLinkGorgonia(t *testing.T) {
	linked, err := exec.Command("go", "list", "-deps", ".").Output()
	require.NoError(t, err)
	assert.Contains(t, string(linked), "hangman/internal/network/neural")
	assert.NotContains(t, string(linked), "gorgonia.org")
}
