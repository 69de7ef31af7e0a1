package cli

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// runCommand runs a command line in this process.
func runCommand(t *testing.T, stdin string, args ...string) (code int, stdout, stderr string) {
	t.Helper()
	t.Setenv("HANGMAN_CACHE_DIR", "off")
	t.Setenv("HANGMAN_LANG", "")
	var out, err strings.Builder
	code = run(t.Context(), args, streams{strings.NewReader(stdin), &out, &err})
	return code, out.String(), err.String()
}

func TestEveryHelpHasExamples(t *testing.T) {
	root := newRootCommand(&app{})
	for _, cmd := range append(root.Commands(), root) {
		assert.Contains(t, cmd.Example, cmd.CommandPath(), cmd.Name())
	}
}

func TestEveryFlagIsUnderAHeading(t *testing.T) {
	for _, cmd := range newRootCommand(&app{}).Commands() {
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			assert.Equal(t, !flag.Hidden, strings.Contains(groupedFlags(cmd), "--"+flag.Name+" "), "%s --%s", cmd.Name(), flag.Name)
		})
	}
}

func TestTheTablesOfValuesNameRealFlags(t *testing.T) {
	commands := newRootCommand(&app{}).Commands()
	for _, name := range slices.Concat(slices.Collect(maps.Keys(flagBounds)), slices.Collect(maps.Keys(flagChoices)), inputFlags, mayBeEmpty) {
		assert.True(t, slices.ContainsFunc(commands, func(cmd *cobra.Command) bool { return cmd.Flag(name) != nil }), name)
	}
}

func TestEscapesInErrorsStayText(t *testing.T) {
	const escape = "\x1b[2J\u009b"
	for _, args := range [][]string{
		{escape},
		{"eval", "--" + escape},
		{"eval", "--log", filepath.Join(escape, "log")},
		{"hint", "___", "--train-set", escape},
	} {
		code, stdout, stderr := runCommand(t, "", args...)
		assert.Equal(t, exitInput, code, args)
		assert.Empty(t, stdout)
		assert.Contains(t, stderr, `\x1b[2J\u009b`)
		assert.NotContains(t, stderr, "\x1b")
	}
}

func TestJSONHoldsNoControlCharacters(t *testing.T) {
	const text = "ä\x1b\x7f\u009b\u202e\U000e0001</div>"
	var line strings.Builder
	require.NoError(t, writeJSON(&line, text))
	assert.Equal(t, `"ä\u001b\u007f\u009b\u202e\udb40\udc01\u003c/div\u003e"`+"\n", line.String())
	var back string
	require.NoError(t, json.Unmarshal([]byte(line.String()), &back))
	assert.Equal(t, text, back)
}

func TestCacheDir(t *testing.T) {
	t.Setenv("HANGMAN_CACHE_DIR", "tables")
	assert.Equal(t, "tables", cacheDir())
	t.Setenv("HANGMAN_CACHE_DIR", "off")
	assert.Empty(t, cacheDir())

	t.Setenv("HANGMAN_CACHE_DIR", "")
	homes := []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"}
	for _, name := range homes {
		t.Setenv(name, t.TempDir())
	}
	assert.Equal(t, "hangman", filepath.Base(cacheDir()))
	for _, name := range homes {
		t.Setenv(name, "")
	}
	assert.Empty(t, cacheDir())
}
