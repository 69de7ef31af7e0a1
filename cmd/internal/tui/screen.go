package tui

import (
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"
)

// maxShapeLength leaves room for the longest board with spaces between its cells.
const maxShapeLength = 1024

// Screen plays games in a full-screen interface until the person leaves. It restores the terminal, and
// prints the result if the last game was finished.
func Screen(in io.Reader, out io.Writer, opts Options) error {
	m := newModel(opts)
	_, err := tea.NewProgram(m, tea.WithInput(in), tea.WithOutput(out)).Run()
	switch {
	case err != nil && !errors.Is(err, tea.ErrInterrupted):
		return err
	case m.failure != nil || !m.over():
		return m.failure
	}
	_, err = io.WriteString(out, m.summary())
	return err
}

// model is the interface's state. The solver runs inside Update, not in a command: keys typed ahead
// then wait their turn and answer the guess that follows.
type model struct {
	round
	shape         []rune // typed so far
	cursor        int    // a blank's number
	marked        []int  // the numbers of the blanks that hold the guessed letter
	complaint     string // about the last key
	failure       error  // of the solver; it ends the program
	width, height int
}

func newModel(opts Options) *model {
	return &model{round: round{Options: opts}, width: 80, height: 24}
}

func (m *model) Init() tea.Cmd { return nil }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		if msg.Width > 0 && msg.Height > 0 { // a terminal that knows no size reports 0
			m.width, m.height = msg.Width, msg.Height
		}
	case tea.PasteMsg:
		if !m.started() {
			m.typeShape(msg.Content)
		}
	case tea.KeyPressMsg:
		return m, m.press(msg)
	}
	return m, nil
}

func (m *model) press(key tea.KeyPressMsg) tea.Cmd {
	name := strings.ToLower(key.String())
	var err error
	switch {
	case name == "ctrl+c" || name == "ctrl+d" || name == "esc" || name == "q" && m.started():
		return tea.Quit
	case name == "ctrl+z":
		return tea.Suspend
	case !m.started():
		err = m.editShape(name, key.Text)
	case name == "u" || name == "backspace":
		err = m.beginTurn(m.undo())
	case !m.over():
		err = m.mark(name)
	case name == "r":
		m.turns, m.shape = nil, nil
	}
	m.complaint = ""
	if errors.As(err, new(mistake)) {
		m.complaint = err.Error()
	} else if err != nil {
		m.failure = err
		return tea.Quit
	}
	return nil
}

func (m *model) editShape(name, text string) error {
	switch name {
	case "enter":
		return m.beginTurn(m.start(string(m.shape)))
	case "backspace":
		m.shape = m.shape[:max(0, len(m.shape)-1)]
	case "ctrl+u":
		m.shape = nil
	default:
		m.typeShape(text)
	}
	return nil
}

func (m *model) typeShape(text string) {
	for _, r := range text {
		if unicode.IsGraphic(r) && len(m.shape) < maxShapeLength {
			m.shape = append(m.shape, r)
		}
	}
}

// mark handles a key while a guess awaits its answer. A miss takes a key of its own, so that a repeated
// Enter costs no life.
func (m *model) mark(name string) error {
	switch name {
	case "left", "shift+tab":
		m.step(-1)
	case "right", "tab":
		m.step(1)
	case "space":
		m.toggle(m.cursor)
	case "1", "2", "3", "4", "5", "6", "7", "8", "9":
		number := int(name[0] - '0')
		if !slices.Contains(m.blanks(), number) {
			return mistakef("position %d is not a blank", number)
		}
		m.cursor = number
		m.toggle(number)
	case "enter":
		if len(m.marked) == 0 {
			return mistakef("mark the letter's blanks with space, or press n if it is not there")
		}
		return m.beginTurn(m.reply(m.marked))
	case "n", "-":
		if len(m.marked) > 0 {
			return mistakef("some blanks are marked: press enter to confirm them, or unmark them first")
		}
		return m.beginTurn(m.reply(nil))
	}
	return nil
}

// beginTurn resets the marks after a change to the round, unless the change failed with err.
func (m *model) beginTurn(err error) error {
	if err == nil && m.started() && !m.over() {
		m.marked, m.cursor = nil, m.blanks()[0]
	}
	return err
}

// blanks returns the numbers of the hidden letters.
func (m *model) blanks() []int {
	var numbers []int
	for _, c := range letterCells(m.now().board) {
		if c.blank() {
			numbers = append(numbers, c.number)
		}
	}
	return numbers
}

func (m *model) step(by int) {
	blanks := m.blanks()
	m.cursor = blanks[(slices.Index(blanks, m.cursor)+by+len(blanks))%len(blanks)]
}

func (m *model) toggle(number int) {
	if i := slices.Index(m.marked, number); i >= 0 {
		m.marked = slices.Delete(m.marked, i, i+1)
	} else {
		m.marked = append(m.marked, number)
	}
}
