// Package wordfreq reads the data files of Robyn Speer's wordfreq, for the tools that regenerate the
// built-in data. The program itself does not link it.
//
// A file is gzipped MessagePack: an array of a header and then buckets of tokens. The tokens of
// bucket n have the frequency 10^(−n/100), which is n centibels below 1.
package wordfreq

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"

	"github.com/vmihailenco/msgpack/v5"
)

// Token is a case-folded word, number or symbol of running text.
type Token struct {
	Text      string
	Centibels int // how rare it is: 300 is once in a thousand tokens, 600 once in a million
}

// Frequency returns the token's share of running text.
func (t Token) Frequency() float64 { return math.Pow(10, -float64(t.Centibels)/100) }

// Read returns the large list of a language, such as "en", most frequent token first. The folder is
// the package's data folder, which holds large_en.msgpack.gz.
func Read(folder, code string) ([]Token, error) {
	path := filepath.Join(folder, "large_"+code+".msgpack.gz")
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("%w (is the wordfreq package installed there?)", err)
	}
	tokens, err := decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return tokens, nil
}

type header struct {
	Format  string `msgpack:"format"`
	Version int    `msgpack:"version"`
}

func decode(file []byte) ([]Token, error) {
	unzipped, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	decoder := msgpack.NewDecoder(unzipped)
	var head header
	items, err := decoder.DecodeArrayLen()
	if err != nil || decoder.Decode(&head) != nil || head != (header{Format: "cB", Version: 1}) {
		return nil, errors.New("this is not wordfreq's cB format, version 1")
	}
	var tokens []Token
	for centibels := range items - 1 {
		var bucket []string
		if err := decoder.Decode(&bucket); err != nil {
			return nil, err
		}
		for _, text := range bucket {
			tokens = append(tokens, Token{text, centibels})
		}
	}
	return tokens, nil
}
