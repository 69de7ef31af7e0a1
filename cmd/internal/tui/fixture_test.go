package tui

import (
	"context"
	"errors"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
)

// inOrder guesses a, b, c and so on. If it has a word, it offers it with chances.
type inOrder struct{ word string }

func (s inOrder) Guess(board game.Board) (game.Guess, error) {
	if err := board.Over(); err != nil {
		return game.Guess{}, err
	}
	scores := make([]float64, board.Alphabet().Len())
	for i := range scores {
		scores[i] = 0.5
	}
	guess := game.Guess{Stage: "test", Letters: game.Rank(scores, board.Open())}
	guess.Letter = guess.Letters[0].Letter
	if s.word != "" {
		guess.Chances, guess.WinChance, guess.Words = true, 0.75, []game.Candidate{{Text: s.word, Chance: 0.25}}
		guess.Assumes = "a test"
	}
	return guess, nil
}

func (s inOrder) GuessContext(_ context.Context, board game.Board, _ ensemble.Call) (game.Guess, error) {
	return s.Guess(board)
}

type solverFunc func(game.Board) (game.Guess, error)

func (f solverFunc) GuessContext(_ context.Context, board game.Board, _ ensemble.Call) (game.Guess, error) {
	return f(board)
}

// sureOf names the word until it is ruled out.
func sureOf(word string) host.Solver {
	return solverFunc(func(board game.Board) (game.Guess, error) {
		guess, err := inOrder{word}.Guess(board)
		if len(board.Excluded()) == 0 {
			guess.Solution = word
		}
		return guess, err
	})
}

var errBroken = errors.New("the solver broke")

var broken = solverFunc(func(game.Board) (game.Guess, error) { return game.Guess{}, errBroken })

func testOptions(lives int) KeepOptions {
	return KeepOptions{Solver: inOrder{"zzz"}, WordSolver: inOrder{"zzz"}, Alphabet: game.English(), Lives: lives}
}

// talk plays a dialogue with the given answers.
func talk(match Match, lines ...string) (out string, complaints []string, err error) {
	var written strings.Builder
	in := strings.NewReader(strings.Join(lines, "\r\n"))
	err = Dialogue(context.Background(), in, &written, func(c string) { complaints = append(complaints, c) }, match)
	return written.String(), complaints, err
}

// open starts a match in full screen.
func open(match Match) *model {
	m := newModel(context.Background(), match)
	settle(m, m.Init())
	return m
}

// settle runs a command and those that follow from it, and reports whether the program quit.
func settle(m *model, cmd tea.Cmd) (quit bool) {
	for cmd != nil {
		msg := cmd()
		if msg == tea.Quit() {
			return true
		}
		_, cmd = m.Update(msg)
	}
	return false
}

func keyNamed(name string) tea.KeyPressMsg {
	named := map[string]tea.KeyPressMsg{
		"enter": {Code: tea.KeyEnter}, "left": {Code: tea.KeyLeft}, "right": {Code: tea.KeyRight},
		"down": {Code: tea.KeyDown}, "backspace": {Code: tea.KeyBackspace}, "esc": {Code: tea.KeyEscape},
		"space": {Code: tea.KeySpace, Text: " "}, "ctrl+c": {Code: 'c', Mod: tea.ModCtrl},
	}
	if key, ok := named[name]; ok {
		return key
	}
	return tea.KeyPressMsg{Code: rune(name[0]), Text: name}
}

// press sends keys named between spaces, and returns the screen and whether the last key quit.
func press(m *model, keys string) (screen string, quit bool) {
	for name := range strings.FieldsSeq(keys) {
		_, cmd := m.Update(keyNamed(name))
		quit = settle(m, cmd)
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
