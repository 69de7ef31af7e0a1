package tui

import (
	"context"
	"fmt"

	tea "charm.land/bubbletea/v2"
)

// Match is a game between a person and the computer, for [Screen] or [Dialogue] to play. While a job is pending, they
// call only the methods pending, quitsOn and summary.
type Match interface {
	// pending returns the work that the solver must do before the person can go on, or nil.
	pending() job
	over() bool
	// summary is what stays in the terminal when the person leaves. It may be empty.
	summary() string

	// In full screen:
	view(window) tea.View
	press(key) error
	paste(text string)
	quitsOn(key) bool

	// Line by line:
	prompt() string
	obey(line string) error
	// goOn starts another game after a finished one, if one is due.
	goOn() bool
}

// job is work for the solver. It may run on another goroutine, so it must not change the match. Instead it returns a
// function that stores its result in the match.
type job func(context.Context) (store func(), err error)

// mistake is an answer that cannot be right. It changes nothing, and the person is asked again.
type mistake struct{ error }

func mistakef(format string, args ...any) error { return mistake{fmt.Errorf(format, args...)} }
