package cli

import (
	"fmt"

	"github.com/hangman/hangman/cmd/internal/match"
	"github.com/hangman/hangman/cmd/internal/outfile"
)

// evalLog is the file of --log. A nil one writes nothing.
type evalLog struct {
	path string
	file *outfile.Growing
	// sole says that no result goes anywhere else, so that play may as well end when its reader does.
	sole       bool
	readerGone bool
}

func (o *evalOptions) openLog(a *app) (*evalLog, error) {
	if o.log == "" {
		return nil, nil
	}
	file, err := a.files().Grow(outfile.Log("--log", o.log))
	if err != nil {
		return nil, inputErrorf("--log: %w", err)
	}
	return &evalLog{path: o.log, file: file, sole: o.results.report == "" && a.files().IsStdout(o.log)}, nil
}

// write adds a round's games.
func (l *evalLog) write(games []match.Entry) error {
	if l == nil || l.readerGone {
		return nil
	}
	err := writeLines(l.file, games)
	l.readerGone = isClosedPipe(err)
	if err == nil || l.readerGone && !l.sole {
		return nil
	}
	return fmt.Errorf("--log: %w", err)
}

// close ends the log. Only a whole one replaces an earlier log.
func (l *evalLog) close(a *app, whole bool) error {
	if l == nil {
		return nil
	}
	beside, err := l.file.Close(whole)
	if beside != "" {
		a.warn(fmt.Sprintf("the run did not finish, so %s keeps the earlier log; this run's games are in %s", l.path, beside))
	}
	if err != nil {
		return fmt.Errorf("--log: %w", err)
	}
	return nil
}
