package main

import (
	"bytes"
	"fmt"
	"math"
	"path/filepath"

	"github.com/vmihailenco/msgpack/v5"
)

// token is a case-folded word, number or symbol, with its share of running text.
type token struct {
	text      string
	frequency float64
}

// corpus is one language of Robyn Speer's wordfreq.
type corpus struct {
	tokens    []token // most frequent first
	frequency map[string]float64
}

type wordfreqHeader struct {
	Format  string `msgpack:"format"`
	Version int    `msgpack:"version"`
}

// readCorpus reads a language's large list. The file is gzipped MessagePack: an array of a header, and then of
// buckets of tokens. Those of bucket n have the frequency 10^(−n/100), which is n centibels below 1.
func (g generator) readCorpus(code string) (corpus, error) {
	if c, known := g.references[code]; known {
		return c, nil
	}
	path := filepath.Join(g.wordfreq, "large_"+code+".msgpack.gz")
	data, err := readSource(path, "wordfreq")
	if err != nil {
		return corpus{}, err
	}
	var head wordfreqHeader
	decoder := msgpack.NewDecoder(bytes.NewReader(data))
	items, err := decoder.DecodeArrayLen()
	if err != nil || decoder.Decode(&head) != nil || head != (wordfreqHeader{"cB", 1}) {
		return corpus{}, fmt.Errorf("%s is not in wordfreq's cB format, version 1", path)
	}
	c := corpus{frequency: map[string]float64{}}
	for centibels := range items - 1 {
		var bucket []string
		if err := decoder.Decode(&bucket); err != nil {
			return corpus{}, fmt.Errorf("%s: %w", path, err)
		}
		frequency := math.Pow(10, -float64(centibels)/100)
		for _, text := range bucket {
			c.tokens = append(c.tokens, token{text, frequency})
			c.frequency[text] = frequency
		}
	}
	return c, nil
}
