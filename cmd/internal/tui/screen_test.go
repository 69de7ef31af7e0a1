package tui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// press sends keys named between spaces, and returns the screen and whether the last key quit.
func press(m *model, keys string) (screen string, quit bool) {
	named := map[string]tea.KeyPressMsg{
		"enter": {Code: tea.KeyEnter}, "left": {Code: tea.KeyLeft}, "right": {Code: tea.KeyRight},
		"backspace": {Code: tea.KeyBackspace}, "space": {Code: tea.KeySpace, Text: " "},
		"ctrl+c": {Code: 'c', Mod: tea.ModCtrl},
	}
	for name := range strings.FieldsSeq(keys) {
		key, ok := named[name]
		if !ok {
			key = tea.KeyPressMsg{Code: rune(name[0]), Text: name}
		}
		_, cmd := m.Update(key)
		quit = cmd != nil && cmd() == tea.Quit()
	}
	return m.View().Content, quit
}

func shows(t *testing.T, m *model, keys string, want ...string) {
	t.Helper()
	screen, quit := press(m, keys)
	require.False(t, quit)
	for _, text := range want {
		require.Contains(t, screen, text, "after %q", keys)
	}
}

func TestScreenPlaysAGame(t *testing.T) {
	m := newModel(testOptions(6))
	shows(t, m, "x enter", "give the number of letters")
	shows(t, m, "backspace 2 space 2 enter", "[_] _     _  _\n 1  2     3  4", "Guess 1: a (50%, test)", "wins: 75%", "zzz (25%, made up)")
	shows(t, m, "space left space", " a  _     _ [a]")
	shows(t, m, "enter", " a [_]    _  a", "Guess 2: b")
	shows(t, m, "right right", " a [_]    _  a")
	shows(t, m, "n", "Lives left: 5 of 6", "Wrong: b")
	shows(t, m, "2 3 enter", "Won: ac ca, in 3 guesses with 1 miss.")
	shows(t, m, "r 1 enter", "[_]\n", "Lives left: 6 of 6")
}

func TestSlipsOfTheFingerCostNoLife(t *testing.T) {
	m := newModel(testOptions(1))
	shows(t, m, "3 enter enter", "press n if it is not there")
	shows(t, m, "1 n", "some blanks are marked")
	shows(t, m, "enter enter 1", "position 1 is not a blank")
	shows(t, m, "2 2 enter 9 x", "Lives left: 1 of 1", "Guess 2: b")
}

func TestUndoTakesBackEvenALoss(t *testing.T) {
	m := newModel(testOptions(1))
	shows(t, m, "3 enter 2 enter n", "Lost. The solver's best words: zzz")
	shows(t, m, "u", "[_] a  _", "Lives left: 1 of 1")
	shows(t, m, "3 backspace", "[_] _  _", "Guess 1: a")
	shows(t, m, "u", "> 3")
}

func TestQuitting(t *testing.T) {
	for _, keys := range []string{"ctrl+c", "3 enter ctrl+c", "3 enter q"} {
		_, quit := press(newModel(testOptions(6)), keys)
		assert.True(t, quit, keys)
	}
	opts := testOptions(6)
	opts.Strategy = broken{}
	m := newModel(opts)
	_, quit := press(m, "3 enter")
	assert.True(t, quit)
	assert.ErrorIs(t, m.failure, errBroken)
}

func TestNoColourMeansNoEscapes(t *testing.T) {
	m := newModel(testOptions(6))
	m.Update(tea.PasteMsg{Content: "\x1b3\n"})
	for _, keys := range []string{"", "enter n space", "enter enter"} {
		screen, _ := press(m, keys)
		assert.NotContains(t, screen, "\x1b")
	}
	m.Colour = true
	assert.Contains(t, m.View().Content, "\x1b")
}

func TestLongPhraseFitsASmallWindow(t *testing.T) {
	const width, height = 40, 20
	m := newModel(testOptions(6))
	m.Update(tea.WindowSizeMsg{Width: width, Height: height})
	m.Update(tea.PasteMsg{Content: strings.Repeat("7 ", 24) + "45"})
	for _, keys := range []string{"", "enter", "left", "left left left left left left left left left left left"} {
		screen, _ := press(m, keys)
		lines := strings.Split(screen, "\n")
		assert.LessOrEqual(t, len(lines), height)
		for _, line := range lines {
			assert.LessOrEqual(t, ansi.StringWidth(line), width, line)
		}
		assert.Equal(t, m.started(), strings.Contains(screen, "[_]"), "the cursor shows")
	}
}
