package ensemble

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// TestPlayingDoesNotNeedGorgonia looks at what `go mod tidy` fetches for a program that only plays or hosts: all
// that it links, and all that the tests of those packages link.
func TestPlayingDoesNotNeedGorgonia(t *testing.T) {
	list := func(args ...string) []string {
		out, err := exec.CommandContext(t.Context(), "go", append([]string{"list", "-deps"}, args...)...).Output()
		require.NoError(t, err)
		return strings.Fields(string(out))
	}
	ours := list("-f", "{{if and .Module .Module.Main}}{{.ImportPath}}{{end}}", ".", "../host", "../simgames", "../words/...")
	require.Contains(t, strings.Join(ours, " "), "hangman/internal/network/neural")
	modules := list(append([]string{"-test", "-f", "{{with .Module}}{{.Path}}{{end}}"}, ours...)...)
	require.Contains(t, modules, "github.com/stretchr/testify")
	for _, module := range slices.Compact(slices.Sorted(slices.Values(modules))) {
		assert.NotRegexp(t, "gorgonia|gonum", module)
	}
}
