package words

import (
	"bytes"
	"compress/gzip"
	_ "embed" // for the built-in list
	"fmt"
	"io"
	"slices"

	"github.com/hangman/hangman/internal/lexicon/packed"
	"github.com/hangman/hangman/words/internal/format"
	"github.com/hangman/hangman/words/internal/offensive"
)

// english is packed but not gzipped, since nearly every start of the program reads it. A word's level
// is its SCOWL size.
//
//go:embed builtin/en.words
var english []byte

// Builtin returns the built-in English list: the American and British words and names of SCOWL up to
// size 80, with common words weighted above rare ones. Each call builds the list anew.
//
// The packages under words/lang hold the other languages.
func Builtin() (*List, error) { return fromPacked(english) }

// Unpack makes a built-in list from its data file, such as words/lang/de/de.words.gz. It is for
// programs that fetch a language when they need it, instead of linking its package.
func Unpack(data []byte) (*List, error) {
	unzipped, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("this is not a language's data file: %w", err)
	}
	file := bytes.NewBuffer(make([]byte, 0, len(data)+bytes.MinRead)) // it is at least that long
	if _, err := file.ReadFrom(io.LimitReader(unzipped, format.MaxFileBytes)); err != nil {
		return nil, fmt.Errorf("the language's data file is damaged or cut short: %w", err)
	}
	return fromPacked(file.Bytes())
}

func fromPacked(data []byte) (*List, error) {
	p, err := packed.Decode(data)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(offensive.Codes(), p.Code) {
		return nil, fmt.Errorf("the packed word list is for %q, which is not a built-in language", p.Code)
	}
	return &List{
		alphabet: p.Alphabet,
		letters:  p.Letters,
		starts:   p.Starts,
		weights:  p.Weights,
		hash:     p.Hash,
		language: &language{p.Code, p.Layer, offensive.New(p.Code, p.Alphabet)},
	}, nil
}
