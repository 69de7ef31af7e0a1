package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/cmd/internal/service"
	"github.com/hangman/hangman/game"
)

const (
	exitOK      = 0
	exitFailure = 1
	exitInput   = 2
)

// badInput marks an error as the caller's to fix: wrong usage, or a file or board that cannot be used.
type badInput struct{ error }

func (b badInput) Unwrap() error { return b.error }

// inputError makes err, unless it is nil, end the process with exitInput.
func inputError(err error) error {
	if err == nil {
		return nil
	}
	return badInput{err}
}

func inputErrorf(format string, args ...any) error { return badInput{fmt.Errorf(format, args...)} }

// refuse ends a command with an error of the service. A program that asked for JSON also gets it as the stream would give it.
func (a *app) refuse(cause error, inJSON bool) error {
	a.warnOfNotes(cause)
	if inJSON {
		_ = writeJSON(a.out, service.FailureOf(cause)) // the cause is the more useful error
	}
	if service.StatusOf(cause) != service.StatusBadRequest {
		return cause
	}
	return inputError(cause)
}

// warnOfNotes says what a request that got no answer may have meant.
func (a *app) warnOfNotes(cause error) {
	if notes := service.FailureOf(cause).Notes; len(notes) > 0 {
		a.warn(answer.NotesText(notes))
	}
}

// exit reports a command's error and chooses the exit code.
func (a *app) exit(cmd *cobra.Command, err error) int {
	switch {
	case err == nil || isClosedPipe(err):
		return exitOK
	case !a.running:
		// Cobra lays out its suggestions over several lines.
		a.say("hangman: %s", strings.Join(strings.Fields(err.Error()), " "))
		a.say("Run '%s --help' for usage.", cmd.CommandPath())
		return exitInput
	}
	a.say("hangman: %s", answer.ErrorText(err))
	if errors.As(err, new(badInput)) || errors.Is(err, game.ErrNothingFits) {
		return exitInput
	}
	return exitFailure
}
