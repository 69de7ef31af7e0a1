// Package usage knows how English is used: how frequent its words are, which ones the built-in list
// lacks, and which follow one another. It is a layer over that list, and changes none of its words.
//
// The data is in english.bin, which package generate writes from the sources that NOTICE credits. It is
// cut into small blocks by the lengths of the words, and a block is unpacked when a board first needs it.
package usage

import (
	_ "embed" // for the data
	"fmt"
	"sync"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

//go:embed english.bin
var data string

// Apostrophe is the symbol after z. It stands inside words such as "don't".
const Apostrophe game.Letter = 26

// MaxLength is the most symbols in a word that has usage data.
const MaxLength = 24

// English is the usage layer. It is safe for concurrent use.
type English struct {
	blocks       archive
	frequencies  Frequencies
	vocabularies [game.MaxWordLength + 1]func() *Vocabulary
	tables       sync.Map // of func() *Ngrams, by block name
}

// Open returns the layer over a list. That is nil for any list but the whole built-in English one: a user's
// words need not be English, and a part of the list must not see the rest through the layer.
func Open(list *words.List) (*English, error) {
	if list.Language() != "en" {
		return nil, nil
	}
	blocks, err := openArchive(data)
	if err != nil {
		return nil, fmt.Errorf("the English usage data is damaged: %w", err)
	}
	if string(blocks.read(hashBlock)) != list.Hash() {
		return nil, nil
	}
	e := &English{blocks: blocks, frequencies: decodeFrequencies(blocks.read(frequenciesBlock))}
	for length := range e.vocabularies {
		e.vocabularies[length] = sync.OnceValue(func() *Vocabulary {
			return decodeVocabulary(list, length, blocks.read(vocabularyBlock(length)))
		})
	}
	return e, nil
}

// Vocabulary returns the words of one length, apostrophes counted.
func (e *English) Vocabulary(length int) *Vocabulary { return e.vocabularies[length]() }

// Frequencies returns how many words are how frequent.
func (e *English) Frequencies() *Frequencies { return &e.frequencies }

// Ngrams returns a source's runs of words with the given lengths, or nil if it has none.
func (e *English) Ngrams(source Source, lengths []int) *Ngrams {
	name := ngramBlock(source, lengths)
	if _, found := e.blocks[name]; !found {
		return nil
	}
	load, _ := e.tables.LoadOrStore(name, sync.OnceValue(func() *Ngrams {
		return decodeNgrams(len(lengths), e.blocks.read(name))
	}))
	return load.(func() *Ngrams)()
}
