package gamelog

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/hangman/hangman/cmd/internal/fairplay"
	"github.com/hangman/hangman/internal/message"
)

// maxLineBytes is far above the longest game: 64 moves on a board of 256 escaped characters.
const maxLineBytes = 1 << 20

var listsChange = message.Kind{
	Code: "log_changes_lists",
	Text: "{strategy} changes its word lists here: keep each run in a file of its own",
}

// Run is the games of one strategy in one log.
type Run struct {
	Log      string // the file's name
	Strategy string
	// Settings are those of its games. Lives is 0 if the log does not state them.
	Settings
	FairPlay fairplay.Evidence // from all its games

	games    []Entry
	bySecret map[string]int // index in games
}

// Secrets returns those of the run's games, in no order.
func (r *Run) Secrets() []string { return slices.Collect(maps.Keys(r.bySecret)) }

// Read returns the runs of a log, in the order that their strategies first appear. Errors call it name.
// A last line that is cut short, as a killed run or a full disk leaves it, is left out with a warning.
func Read(in io.Reader, name string, warn func(string)) ([]*Run, error) {
	var runs []*Run
	var torn error // of a line that must prove to be the last
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxLineBytes)
	number := 1
	for ; lines.Scan(); number++ {
		line := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff")))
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
			runs = append(runs, &Run{Log: name, Strategy: entry.Strategy, Settings: entry.Settings, bySecret: map[string]int{}})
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

// check refuses a game that lacks a field or contradicts itself.
func (e Entry) check() error {
	played := e.Outcome()
	misses := played.Misses()
	switch {
	case e.Strategy == "" || e.Secret == "" || e.Pattern == "" || e.Moves == nil:
		return errors.New(`it is not a game of eval --log, which has "strategy", "secret", "won", "misses", "pattern" and "moves"`)
	case e.Won != (e.Pattern == e.Secret):
		return fmt.Errorf(`"won" is %t, yet the secret is %q and the last pattern %q`, e.Won, e.Secret, e.Pattern)
	case e.Misses != misses:
		return fmt.Errorf(`"misses" is %d, yet %d of its moves missed`, e.Misses, misses)
	case !e.Won && misses == 0, e.Lives != 0 && (misses > e.Lives || e.Won == (misses == e.Lives)):
		return fmt.Errorf(`"won" is %t, yet it has %d misses and %d lives`, e.Won, misses, e.Lives)
	}
	for i, move := range played.Moves {
		if !IsChance(move.Chance) || !IsChance(move.WinChance) {
			return fmt.Errorf("move %d has a chance that is not from 0 to 1", i+1)
		}
	}
	return nil
}

// IsChance reports whether a log may hold the number as a chance.
func IsChance(chance float64) bool {
	const noise = 1e-6 // a sum of weights can pass 1 by rounding
	return -noise <= chance && chance <= 1+noise
}

func (r *Run) add(entry Entry) error {
	if _, repeated := r.bySecret[entry.Secret]; repeated {
		return fmt.Errorf("%s plays %q a second time, so it cannot be paired: keep each run in a file of its own", r.Strategy, entry.Secret)
	}
	if entry.Lang != r.Lang || entry.NetworkSaw != r.NetworkSaw {
		return listsChange.With(r.Strategy)
	}
	if entry.Settings != r.Settings {
		return fmt.Errorf("%s changes its --lives, --secret or --show-ends here: keep each run in a file of its own", r.Strategy)
	}
	r.bySecret[entry.Secret] = len(r.games)
	r.games = append(r.games, entry)
	r.FairPlay.Add(entry.Finding)
	return nil
}
