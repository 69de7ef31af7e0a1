package message

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAMessageKeepsItsArgumentsAsText(t *testing.T) {
	m := Note("twice", "{word} is in line {line}, and {word} again, before {sign}", "{line}", 7, "\x1b")
	assert.Equal(t, Args{"word": "{line}", "line": "7", "sign": `\x1b`}, m.Args)
	assert.Equal(t, `{line} is in line 7, and {line} again, before \x1b`, m.Text)
}

func TestAnErrorKeepsItsCodeWhenItIsWrapped(t *testing.T) {
	cause := Error("empty", "the {what} is empty", "list")
	wrapped := fmt.Errorf("mine.txt: %w", cause)
	assert.ErrorIs(t, wrapped, cause)
	assert.Equal(t, Message{"empty", Args{"what": "list"}, "the list is empty"}, Of(wrapped))
	assert.Zero(t, Of(errors.New("other")))
}

func TestPlainSpellsOutWhatATerminalWouldObey(t *testing.T) {
	assert.Equal(t, `don't "ärgern" жук`, Plain(`don't "ärgern" жук`))
	assert.Equal(t, `\x1b[2J\r\n\u009b\u202e`, Plain("\x1b[2J\r\n\u009b\u202e"))
}

func TestShortCountsCharacters(t *testing.T) {
	fits := strings.Repeat("ж", 40)
	assert.Equal(t, fits, Short(fits))
	assert.Equal(t, fits+"…", Short(fits+"ж"))
}

func TestPercent(t *testing.T) {
	data, err := os.ReadFile("testdata/percents.json")
	require.NoError(t, err)
	var cases map[string][]float64
	require.NoError(t, json.Unmarshal(data, &cases))
	require.NotEmpty(t, cases)
	for want, chances := range cases {
		for _, chance := range chances {
			assert.Equal(t, want, Percent(chance), chance)
		}
	}
}
