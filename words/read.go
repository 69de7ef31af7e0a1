package words

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
)

// Options control how a file of words is read. The zero value suits most files.
type Options struct {
	// Alphabet is the letters to spell the words with. If it is zero, it is inferred from the words.
	Alphabet game.Alphabet
	// Warn, if set, is called at most once, with a line that counts what was changed or skipped.
	Warn func(string)
}

// ReadFile is [Read] for the file at path; "-" is standard input.
func ReadFile(path string, opts Options) (*List, error) {
	if path == "-" {
		return Read(os.Stdin, "standard input", opts)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, inFile(path, err)
	}
	defer file.Close()
	return Read(file, path, opts)
}

// ReadFiles is [ReadFile] for several files, which make one list.
func ReadFiles(paths []string, opts Options) (*List, error) {
	if len(paths) == 1 {
		return ReadFile(paths[0], opts)
	}
	var all []entry
	for _, path := range paths {
		file, name := os.Stdin, "standard input"
		if path != "-" {
			var err error
			if file, err = os.Open(path); err != nil {
				return nil, inFile(path, err)
			}
			defer file.Close()
			name = path
		}
		entries, err := read(file, name, opts, func(entries []entry, _ game.Alphabet, _ *report) ([]entry, error) { return entries, nil })
		if err != nil {
			return nil, err
		}
		all = append(all, entries...)
	}
	var changes report
	name := strings.Join(paths, " and ")
	list, err := makeList(all, opts.Alphabet, &changes)
	if err != nil {
		return nil, inFile(name, err)
	}
	if summary := changes.String(); summary != "" && opts.Warn != nil {
		opts.Warn(printable(name) + ": " + summary)
	}
	return list, nil
}

// Read reads a word list in any of the formats that the package documentation names. Errors and the
// warning begin with name, usually the file's path.
//
// An entry with spaces or punctuation is cut into words, as a board is; one with digits or symbols is
// skipped.
func Read(r io.Reader, name string, opts Options) (*List, error) {
	return read(r, name, opts, makeList)
}

// ReadSecrets reads a test set. It takes the same formats as [Read], but keeps phrases whole and in the
// file's order, and ignores counts. Each secret appears once, spelled as [game.Game.Secret] gives it.
func ReadSecrets(r io.Reader, name string, opts Options) ([]string, error) {
	return read(r, name, opts, makeSecrets)
}

// read runs the stages: bytes, text, entries, and then finish, which makes the result of the entries.
func read[T any](r io.Reader, name string, opts Options, finish func([]entry, game.Alphabet, *report) (T, error)) (T, error) {
	var (
		none    T
		changes report
	)
	data, err := load(r)
	if err != nil {
		return none, inFile(name, err)
	}
	text, err := decode(data, &changes)
	if err != nil {
		return none, inFile(name, err)
	}
	entries, err := parse(text, name, &changes)
	if err != nil {
		return none, inFile(name, err)
	}
	result, err := finish(entries, opts.Alphabet, &changes)
	if err != nil {
		return none, inFile(name, err)
	}
	if summary := changes.String(); summary != "" && opts.Warn != nil {
		opts.Warn(printable(name) + ": " + summary)
	}
	return result, nil
}

func inFile(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // or the path would be given twice
	}
	return fmt.Errorf("%s: %w", printable(name), err)
}

// printable quotes a file name that holds terminal escapes or line breaks.
func printable(name string) string {
	if !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) {
		return strconv.Quote(name)
	}
	return name
}
