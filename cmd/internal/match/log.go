package match

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
)

// maxLineBytes is far above the longest game: 64 moves on a board of 256 escaped characters.
const maxLineBytes = 1 << 20

// Run is the games of one strategy in one log.
type Run struct {
	Log      string // the file's name
	Strategy string
	// Settings are the same in all the run's games. Lives is 0 if the log does not state it.
	Settings

	secrets []string         // in the log's order
	games   map[string]Entry // by secret
}

// ReadLog returns the runs of a log, in the order that their strategies first appear. Errors refer to the log by name.
// A killed run or a full disk can cut the last line short: such a line is left out, with a warning.
func ReadLog(in io.Reader, name string, warn func(string)) ([]*Run, error) {
	var runs []*Run
	var torn error // the error for a damaged line, which is forgiven only if that line is the last
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxLineBytes)
	number := 1
	for ; lines.Scan(); number++ {
		line := trimmed(lines.Bytes())
		if len(line) == 0 {
			continue
		}
		if torn != nil {
			return nil, torn
		}
		if runs != nil && !json.Valid(line) && (line[0] == '{' || line[0] == 0) { // a power cut can leave zeros
			torn = fmt.Errorf("%s, line %d: it is damaged or cut short", name, number)
			continue
		}
		entry, err := parse(line)
		if err != nil {
			return nil, fmt.Errorf("%s, line %d: %w", name, number, err)
		}
		at := slices.IndexFunc(runs, func(r *Run) bool { return r.Strategy == entry.Strategy })
		if at < 0 {
			at = len(runs)
			runs = append(runs, &Run{Log: name, Strategy: entry.Strategy, Settings: entry.Settings, games: map[string]Entry{}})
		}
		if err := runs[at].add(entry); err != nil {
			return nil, fmt.Errorf("%s, line %d: %w", name, number, err)
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, fmt.Errorf("%s, line %d: it is too long to be a game of eval --log", name, number)
	case err != nil:
		return nil, err
	case runs == nil:
		return nil, fmt.Errorf("%s holds no game", name)
	case torn != nil:
		warn(fmt.Sprintf("%v; leaving out that last game, and reading the whole ones before it", torn))
	}
	return runs, nil
}

// trimmed drops the spaces around a line, and the byte order mark with which Windows PowerShell starts its output.
func trimmed(line []byte) []byte { return bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))) }

func parse(line []byte) (Entry, error) {
	if line[0] != '{' {
		return Entry{}, errors.New("it is not a JSON object, as each line of eval --log is")
	}
	var entry Entry
	err := json.Unmarshal(line, &entry)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return Entry{}, fmt.Errorf("the field %q cannot be a JSON %s", mismatch.Field, mismatch.Value)
	}
	if err != nil {
		return Entry{}, fmt.Errorf("it is damaged or cut short: %w", err)
	}
	return entry, entry.check()
}

func (r *Run) add(entry Entry) error {
	const advice = "keep each run in a file of its own"
	switch {
	case r.played(entry.Secret):
		return fmt.Errorf("%s plays %q a second time, so it cannot be paired: %s", r.Strategy, entry.Secret, advice)
	case entry.Lang != r.Lang || entry.NetworkSaw != r.NetworkSaw:
		return fmt.Errorf("%s changes its word lists here: %s", r.Strategy, advice)
	case entry.Settings != r.Settings:
		return fmt.Errorf("%s changes its --lives, --secret or --show-ends here: %s", r.Strategy, advice)
	}
	r.secrets, r.games[entry.Secret] = append(r.secrets, entry.Secret), entry
	return nil
}

func (r *Run) played(secret string) bool {
	_, ok := r.games[secret]
	return ok
}
