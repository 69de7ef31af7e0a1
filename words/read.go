package words

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/hangman/hangman/game"
)

// MaxEntries limits a list.
const MaxEntries = 5_000_000

func errTooManyEntries() error { return fmt.Errorf("more than %d entries", MaxEntries) }

// Options control reading.
type Options struct {
	Alphabet game.Alphabet
	Warn     func(string)
}

// ReadFile reads a list.
func ReadFile(path string, opts Options) (*List, error) {
	if path == "-" {
		return Read(os.Stdin, "standard input", opts)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return Read(f, path, opts)
}

// Read reads a list.
func Read(r io.Reader, name string, opts Options) (*List, error) {
	entries, err := ReadSecrets(r, name, opts)
	if err != nil {
		return nil, err
	}
	if opts.Alphabet.Len() == 0 {
		opts.Alphabet = game.English()
	}
	return New(opts.Alphabet, entries)
}

// ReadSecrets reads a test set.
func ReadSecrets(r io.Reader, _ string, _ Options) ([]string, error) {
	text, err := io.ReadAll(r)
	return strings.Fields(strings.ToLower(string(text))), err
}
