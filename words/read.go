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
	"github.com/hangman/hangman/words/internal/format"
	"github.com/hangman/hangman/words/internal/notes"
)

// Options control how a file of words is read. The zero value suits most files.
type Options struct {
	// Alphabet is the letters to spell the words with. If it is zero, it is inferred from the words.
	Alphabet game.Alphabet
	// Beside is the solver's word list, when the file being read holds secrets or preferred words for that solver. Its
	// alphabet is then used. If Beside is built in, a file that is plainly in another language is refused.
	Beside *List
	// Encoding names the encoding of a file without a byte order mark, such as "windows-1250". The default is UTF-8.
	Encoding string
	// Column is the name or the number, from 1, of the column, field or list that holds the words. It is needed only
	// if a file has several that could hold them.
	Column string
	// Warn, if set, is called at most once, with a line that counts what was changed or skipped.
	Warn func(string)
	// Noted, if set, gets the same warnings as Warn, each with a code and arguments, for a program that writes its own
	// text.
	Noted func([]game.Note)
}

// ReadFile is [Read] for the file at path; "-" is standard input.
func ReadFile(path string, opts Options) (*List, error) {
	f, err := openFile(path, opts)
	if err != nil {
		return nil, err
	}
	return finish(f, opts, makeList)
}

// ReadFiles is [ReadFile] for several files, which make one list in one alphabet. If only some of them
// have counts, each word of the others gets the median count.
func ReadFiles(paths []string, opts Options) (*List, error) {
	switch len(paths) {
	case 0:
		return nil, errors.New("there is no file to read")
	case 1:
		return ReadFile(paths[0], opts)
	}
	files := make([]*file, len(paths))
	for i, path := range paths {
		var err error
		if files[i], err = openFile(path, opts); err != nil {
			return nil, err
		}
		// Check each file alone, since an unusable file would go unnoticed once it is joined to a good one.
		alone := *files[i]
		if _, err := finish(&alone, Options{Alphabet: opts.Alphabet}, makeList); err != nil {
			return nil, err
		}
	}
	return finish(join(files), opts, makeList)
}

// Read reads a word list in any of the formats that the package documentation names. Errors and the
// warning begin with name, usually the file's path. If r is an [os.File] that holds a Hunspell
// dictionary, the .aff file beside it is read too.
//
// An entry with spaces or punctuation is cut into words, as a board is; one with digits or symbols is
// skipped.
func Read(r io.Reader, name string, opts Options) (*List, error) {
	f, err := readEntries(r, name, opts)
	if err != nil {
		return nil, err
	}
	return finish(f, opts, makeList)
}

// ReadSecrets reads a test set. It takes the same formats as [Read], but keeps phrases whole and in the
// file's order, and ignores counts. Each secret appears once, spelled as [game.Game.Secret] gives it.
func ReadSecrets(r io.Reader, name string, opts Options) (secrets []string, err error) {
	labelled, err := ReadLabelledSecrets(r, name, opts)
	for _, label := range labelled {
		secrets = append(secrets, label.Text)
	}
	return secrets, err
}

// ReadLabelledSecrets is like [ReadSecrets], but also returns each secret's category and clue, if any. They come from
// the secret's first row in the file.
func ReadLabelledSecrets(r io.Reader, name string, opts Options) ([]Label, error) {
	f, err := readEntries(r, name, opts)
	if err != nil {
		return nil, err
	}
	return finish(f, opts, makeSecrets)
}

// file holds a file's entries as they were parsed, before they are folded or cut into words.
type file struct {
	name    string
	entries []format.Entry
	notes   notes.Notes
}

func openFile(path string, opts Options) (*file, error) {
	if path == "-" {
		return readEntries(os.Stdin, "standard input", opts)
	}
	r, err := os.Open(path)
	if err != nil {
		return nil, inFile(path, err)
	}
	defer r.Close()
	return readEntries(r, path, opts)
}

func readEntries(r io.Reader, name string, opts Options) (*file, error) {
	f := &file{name: name}
	var err error
	if f.entries, err = format.Read(r, name, opts.Encoding, opts.Column, &f.notes); err != nil {
		return nil, inFile(name, err)
	}
	return f, nil
}

// finish builds a list or a test set from a file's entries, and reports the warnings.
func finish[T any](f *file, opts Options, build func([]format.Entry, game.Alphabet, *notes.Notes) (T, error)) (result T, err error) {
	if opts.Beside != nil {
		opts.Alphabet = opts.Beside.alphabet
		if err := opts.Beside.checkLanguage(f.entries); err != nil {
			return result, inFile(f.name, err)
		}
	}
	result, err = build(f.entries, opts.Alphabet, &f.notes)
	if err != nil {
		return result, inFile(f.name, err)
	}
	if opts.Beside != nil {
		f.notes.Forget(notes.Folded) // each entry is still shown as it was typed
	}
	if summary := f.notes.String(); summary != "" && opts.Warn != nil {
		opts.Warn(printable(f.name) + ": " + summary)
	}
	if opts.Noted != nil {
		opts.Noted(f.notes.All())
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
