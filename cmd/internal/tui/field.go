package tui

import (
	"slices"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

const (
	fieldPrompt = "> "
	// maxFieldLength leaves room for the longest board with spaces between its cells.
	maxFieldLength = 1024
)

// field is a line of text that the person types in full screen.
type field []rune

func (f *field) edit(k key) {
	switch k.name {
	case "backspace":
		*f = (*f)[:max(0, len(*f)-1)]
	case "ctrl+u":
		*f = nil
	default:
		f.add(k.text)
	}
}

func (f *field) add(text string) {
	for _, r := range text {
		if unicode.IsGraphic(r) && len(*f) < maxFieldLength {
			*f = append(*f, r)
		}
	}
}

// between draws the field with the cursor, between other lines. Only the end of a long text shows.
func (f *field) between(above, below []string, width int) tea.View {
	typed := string(*f)
	typed = fieldPrompt + ansi.TruncateLeft(typed, ansi.StringWidth(typed)+len(fieldPrompt)+1-width, "")
	view := viewOf(slices.Concat(above, []string{typed}, below))
	view.Cursor = tea.NewCursor(ansi.StringWidth(typed), len(above))
	return view
}

func viewOf(lines []string) tea.View { return tea.NewView(strings.Join(lines, "\n")) }
