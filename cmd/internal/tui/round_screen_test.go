package tui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"

	"github.com/hangman/hangman/game"
)

func TestScreenPlaysAGame(t *testing.T) {
	m := open(Keep(testOptions(6)))
	shows(t, m, "x enter", "give the number of letters")
	shows(t, m, "backspace 2 space 2 enter", "[_] _     _  _\n 1  2     3  4", "Guess 1: a (50%, test)", "wins: 75%\nAssumes: a test", "zzz (25%, made up)")
	shows(t, m, "space left space", " a  _     _ [a]")
	shows(t, m, "enter", " a [_]    _  a", "Guess 2: b")
	shows(t, m, "right right", " a [_]    _  a")
	shows(t, m, "n", "Lives left: 5 of 6", "Wrong: b")
	shows(t, m, "2 3 enter", "Won: ac ca, in 3 guesses with 1 miss.")
	shows(t, m, "r 1 enter", "[_]\n", "Lives left: 6 of 6")
}

func TestSlipsOfTheFingerCostNoLife(t *testing.T) {
	m := open(Keep(testOptions(1)))
	shows(t, m, "3 enter enter", "press n if it is not there")
	shows(t, m, "1 n", "some blanks are marked")
	shows(t, m, "enter enter 1", "position 1 is not a blank")
	shows(t, m, "2 2 enter 9 x", "Lives left: 1 of 1", "Guess 2: b")
}

func TestUndoTakesBackEvenALoss(t *testing.T) {
	m := open(Keep(testOptions(1)))
	shows(t, m, "3 enter 2 enter n", "Lost. The solver's best words: zzz")
	shows(t, m, "u", "[_] a  _", "Lives left: 1 of 1")
	shows(t, m, "3 backspace", "[_] _  _", "Guess 1: a")
	shows(t, m, "u", "> 3")
}

func TestQuitting(t *testing.T) {
	for _, keys := range []string{"ctrl+c", "3 enter ctrl+c", "3 enter q"} {
		_, quit := press(open(Keep(testOptions(6))), keys)
		assert.True(t, quit, keys)
	}
	opts := testOptions(6)
	opts.Solver = broken
	m := open(Keep(opts))
	_, quit := press(m, "3 enter")
	assert.True(t, quit)
	assert.ErrorIs(t, m.failure, errBroken)
}

func TestNoColourMeansNoEscapes(t *testing.T) {
	m := open(Keep(testOptions(6)))
	m.Update(tea.PasteMsg{Content: "\x1b3\n"})
	for _, keys := range []string{"", "enter n space", "enter enter"} {
		screen, _ := press(m, keys)
		assert.NotContains(t, screen, "\x1b")
	}
	m.match.(*round).Colour = true
	press(m, "right")
	assert.Contains(t, m.View().Content, "\x1b")
}

func TestLongPhraseFitsASmallWindow(t *testing.T) {
	const width, height = 40, 20
	m := open(Keep(testOptions(6)))
	m.Update(tea.WindowSizeMsg{Width: width, Height: height})
	m.Update(tea.PasteMsg{Content: strings.Repeat("7 ", 24) + "45"})
	for _, keys := range []string{"", "enter", "left", "left left left left left left left left left left left"} {
		screen, _ := press(m, keys)
		lines := strings.Split(screen, "\n")
		assert.LessOrEqual(t, len(lines), height)
		for _, line := range lines {
			assert.LessOrEqual(t, ansi.StringWidth(line), width, line)
		}
		assert.Equal(t, keys != "", strings.Contains(screen, "[_]"), "the cursor shows")
	}
}

func TestPositionsAboveNine(t *testing.T) {
	for keys, want := range map[string]string{
		"1 2":               "___________a",
		"1 space 2":         "aa__________",
		"1 , 1 0 space 1 1": "a________aa_",
		"1 3":               "a_a_________",
		"1 2 1 2 5":         "____a_______",
	} {
		m := open(Keep(testOptions(6)))
		press(m, "1 2 enter "+keys+" enter")
		assert.Equal(t, want, m.match.(*round).now().board.Pattern(), keys)
	}
	m := open(Keep(testOptions(6)))
	shows(t, m, "1 2 enter 1 enter 1 enter", "position 1 is not a blank")
	shows(t, m, "1 0 enter 1 0", "position 10 is not a blank", "Guess 3")
	shows(t, m, "0", "positions run from 1 to 12")
}

func TestScreenAsksTheWholeWord(t *testing.T) {
	opts := testOptions(6)
	opts.Solver = sureOf("ab")
	m := open(Keep(opts))
	shows(t, m, "2 enter enter", "Is it ab?", "press y")
	shows(t, m, "n", "Lives left: 5 of 6", "Wrong words: ab", "Guess 2: a")
	shows(t, m, "u y", "Won: ab, in 1 guess with 0 misses.")
}

func TestEachWordsCandidatesShowIfThereIsRoom(t *testing.T) {
	opts := testOptions(6)
	opts.Solver = solverFunc(func(board game.Board) (game.Guess, error) {
		guess, err := inOrder{"of a"}.Guess(board)
		guess.Parts = []game.Part{
			{Pattern: "__", Words: []game.Candidate{{Text: "of", Chance: 0.5, Listed: true}}},
			{Pattern: "_", Start: 3, Words: []game.Candidate{{Text: "a", Chance: 0.9, Listed: true}}},
		}
		return guess, err
	})
	m := open(Keep(opts))
	shows(t, m, "2 space 1 enter", "  __: of (50%)\n  _: a (90%)\n")
	height := strings.Count(m.View().Content, "\n")
	m.Update(tea.WindowSizeMsg{Width: 80, Height: height})
	assert.Contains(t, m.View().Content, "__: of")
	assert.NotContains(t, m.View().Content, "_: a")
}

func TestKeysDoNotWaitForTheSolver(t *testing.T) {
	// Until the test runs the returned command, the solver is still thinking.
	think := func() (*model, tea.Cmd) {
		m := open(Keep(testOptions(6)))
		press(m, "3")
		_, guess := m.Update(keyNamed("enter"))
		return m, guess
	}
	for _, name := range []string{"q", "esc", "ctrl+c"} {
		m, _ := think()
		_, quit := press(m, name)
		assert.True(t, quit, name)
	}
	m, guess := think()
	shows(t, m, "2 enter n", thinking)
	settle(m, guess)
	shows(t, m, "", "[_] a  _", "Wrong: b", "Guess 3: c")
}
