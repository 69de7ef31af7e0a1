package cli

import (
	"bufio"
	"fmt"
	"os"

	"github.com/hangman/hangman/cmd/internal/gamelog"
)

// evalLog is the file of --log. A nil one writes nothing.
type evalLog struct {
	file *os.File
	// stale says that the file still holds what was there before. It is emptied only when there is a
	// game to write, so that a solver that cannot start does not cost the last run's log.
	stale bool
	// sole says that no result goes anywhere else, so that play may as well end when its reader does.
	sole       bool
	readerGone bool
}

func (o *evalOptions) openLog(a *app) (*evalLog, error) {
	if o.log == "" {
		return nil, nil
	}
	file, err := os.OpenFile(o.log, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return nil, inputErrorf("--log: %w", err)
	}
	return &evalLog{file: file, stale: !isDevice(o.log), sole: o.results.report == "" && a.isStdout(file)}, nil
}

func (a *app) isStdout(file *os.File) bool {
	out, ok := a.out.(*os.File)
	if !ok {
		return false
	}
	outInfo, outErr := out.Stat()
	info, err := file.Stat()
	return outErr == nil && err == nil && os.SameFile(outInfo, info)
}

// write adds a round's games.
func (l *evalLog) write(games []gamelog.Entry) error {
	if l == nil || l.readerGone || len(games) == 0 {
		return nil
	}
	err := l.writeLines(games)
	l.readerGone = isClosedPipe(err)
	if err == nil || l.readerGone && !l.sole {
		return nil
	}
	return fmt.Errorf("--log: %w", err)
}

func (l *evalLog) writeLines(games []gamelog.Entry) error {
	if l.stale {
		if err := l.file.Truncate(0); err != nil {
			return err
		}
		l.stale = false
	}
	lines := bufio.NewWriter(l.file)
	for _, entry := range games {
		if err := writeJSON(lines, entry); err != nil {
			return err
		}
	}
	return lines.Flush()
}

func (l *evalLog) close() error {
	if l == nil {
		return nil
	}
	return l.file.Close()
}
