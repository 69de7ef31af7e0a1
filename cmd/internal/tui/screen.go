package tui

import (
	"context"
	"errors"
	"io"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/hangman/hangman/internal/message"
)

// thinking replaces the last line of the view while the solver works.
const thinking = "Thinking…   esc: quit"

// Screen plays a match in a full-screen interface until the person quits. Quitting does not wait for the solver. Screen
// then restores the terminal, and prints how the last game ended.
func Screen(ctx context.Context, in io.Reader, out io.Writer, match Match) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	m := newModel(ctx, match)
	_, err := tea.NewProgram(m, tea.WithInput(in), tea.WithOutput(out)).Run()
	switch {
	case err != nil && !errors.Is(err, tea.ErrInterrupted):
		return err
	case m.failure != nil:
		return m.failure
	}
	_, err = io.WriteString(out, match.summary())
	return err
}

// window is what a view is drawn in.
type window struct {
	width, height int
	complaint     string // what was wrong with the last key, if anything
}

func (w window) wrap(paragraphs ...string) []string {
	return strings.Split(ansi.Wrap(strings.Join(paragraphs, "\n"), w.width, ""), "\n")
}

// key is a key press.
type key struct {
	name string // in lower case, such as "a", "enter" or "ctrl+u"
	text string // what it types
}

// jobDone is the result of a [job].
type jobDone struct {
	store func()
	err   error
}

// model runs a match under Bubble Tea.
type model struct {
	window
	ctx     context.Context
	match   Match
	frame   tea.View  // the last view of the match, which stays while the solver works
	busy    bool      // a job is running
	queued  []tea.Msg // input that came while busy, kept for the questions that follow
	failure error     // an error from the solver, which ends the program
}

func newModel(ctx context.Context, match Match) *model {
	return &model{window: window{width: 80, height: 24}, ctx: ctx, match: match}
}

func (m *model) Init() tea.Cmd { return m.advance() }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		if msg.Width > 0 && msg.Height > 0 { // a terminal that knows no size reports 0
			m.width, m.height = msg.Width, msg.Height
		}
	case tea.PasteMsg:
		m.queued = append(m.queued, msg)
	case tea.KeyPressMsg:
		pressed := key{strings.ToLower(msg.String()), msg.Text}
		switch {
		case pressed.name == "ctrl+c" || pressed.name == "ctrl+d" || pressed.name == "esc":
			return m, tea.Quit
		case pressed.name == "ctrl+z":
			return m, tea.Suspend
		case len(m.queued) == 0 && m.match.quitsOn(pressed):
			return m, tea.Quit
		}
		m.queued = append(m.queued, pressed)
	case jobDone:
		if msg.err != nil {
			return m, m.fail(msg.err)
		}
		msg.store()
		m.busy = false
	}
	return m, m.advance()
}

// advance hands the queued input to the match, until the match has a job for the solver.
func (m *model) advance() tea.Cmd {
	for !m.busy {
		if work := m.match.pending(); work != nil {
			m.busy = true
			return func() tea.Msg {
				store, err := work(m.ctx)
				return jobDone{store, err}
			}
		}
		if len(m.queued) == 0 {
			m.frame = m.match.view(m.window)
			break
		}
		input := m.queued[0]
		m.queued = m.queued[1:]
		if quit := m.deliver(input); quit != nil {
			return quit
		}
	}
	return nil
}

// deliver passes on a key or pasted text. It returns nil unless the program must end.
func (m *model) deliver(input tea.Msg) tea.Cmd {
	m.complaint = ""
	switch input := input.(type) {
	case tea.PasteMsg:
		m.match.paste(input.Content)
	case key:
		if m.match.quitsOn(input) {
			return tea.Quit
		}
		if err := m.match.press(input); errors.As(err, new(mistake)) {
			m.complaint = message.Plain(err.Error())
		} else if err != nil {
			return m.fail(err)
		}
	}
	return nil
}

func (m *model) fail(err error) tea.Cmd {
	m.failure = err
	return tea.Quit
}

func (m *model) View() tea.View {
	view := m.frame
	if m.busy {
		lastLine := strings.LastIndex(view.Content, "\n") + 1
		view = tea.NewView(view.Content[:lastLine] + thinking)
	}
	view.AltScreen = true
	return view
}
