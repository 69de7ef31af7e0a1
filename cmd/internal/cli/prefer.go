package cli

import (
	"github.com/hangman/hangman/words"
)

// loadPrefer reads the preferred words, or returns nil without --prefer.
func (f *solverFlags) loadPrefer(a *app, beside *words.List) (list *words.List, err error) {
	opts := f.readOptions(a, beside)
	switch f.prefer {
	case "":
	case stdinPath:
		list, err = words.Read(a.in, sourceName(stdinPath), opts)
	default:
		list, err = words.ReadFile(f.prefer, opts)
	}
	if err != nil {
		return nil, inputErrorf("--prefer: %w", err)
	}
	return list, nil
}
