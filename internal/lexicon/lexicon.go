// Package lexicon holds what is known of one language's words, and finds those that fit a pattern.
//
// Any word list makes a small lexicon, of words and weights. A built-in language adds a layer of data. The layer
// changes none of the list's words, but adds their frequencies, their chances of being picked, how people write them,
// words that the list lacks, and which words follow one another.
//
// A layer is stored in small blocks by word length, and a block is unpacked when a board first needs it. [Encode] makes
// a layer's files, and [Changes] carries a layer over to another alphabet.
package lexicon

import (
	"errors"
	"io/fs"
	"sync"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/plumbing/archive"
	"github.com/hangman/hangman/words"
)

// MaxLength is the most symbols (letters and apostrophes) in a word of a layer.
const MaxLength = 24

// ErrOtherList is the error of [Open] for a layer that was made for another list. A part of the layer's own list counts
// as another list.
var ErrOtherList = errors.New("the data was made for another word list")

// Lexicon is a list and its layer of data, if it has one. It is safe for concurrent use.
type Lexicon struct {
	List *words.List
	// Frequencies and Picks count the words of each frequency, and of each chance of being picked.
	Frequencies, Picks Frequencies

	blocks       archive.Blocks                    // nil without a layer
	phrases      func(block string) archive.Blocks // returns the file that would hold a block of the phrases
	vocabularies [game.MaxWordLength + 1]func() *Vocabulary
	ngrams       sync.Map                   // of func() *Ngrams, by block name
	spellings    sync.Map                   // of func() spellings, by spellingsKey
	respellings  func(word string) []string // in another alphabet, replaces the layer's spellings of words
}

// New returns the lexicon of a list without a layer.
func New(list *words.List) *Lexicon {
	none := func(string) archive.Blocks { return nil }
	x := &Lexicon{List: list, phrases: none}
	for length := range x.vocabularies {
		x.vocabularies[length] = sync.OnceValue(func() *Vocabulary {
			return decodeVocabulary(list, length, x.blocks.Read(vocabularyBlock(length)))
		})
	}
	return x
}

// Open returns the lexicon of a list and the layer in a folder.
func Open(list *words.List, folder fs.FS) (*Lexicon, error) {
	first, err := archive.OpenBlocks(folder, LayerFile)
	if err != nil {
		return nil, err
	}
	if string(first.Read(hashBlock)) != list.Hash() {
		return nil, ErrOtherList
	}
	return withLayer(list, first, phrasesIn(folder)), nil
}

func withLayer(list *words.List, first archive.Blocks, phrases func(string) archive.Blocks) *Lexicon {
	x := New(list)
	x.blocks, x.phrases = first, phrases
	x.Frequencies, x.Picks = decodeFrequencies(first.Read(frequenciesBlock)), decodeFrequencies(first.Read(picksBlock))
	return x
}

// HasUsage reports whether the lexicon knows more than its list: how the words are used in running text.
func (x *Lexicon) HasUsage() bool { return x.blocks != nil }

// Vocabulary returns the words of one length, apostrophes counted.
func (x *Lexicon) Vocabulary(length int) *Vocabulary { return x.vocabularies[length]() }

// Ngrams returns a source's n-grams whose words have the given lengths, or nil if there are none.
func (x *Lexicon) Ngrams(source Source, lengths []int) *Ngrams {
	name := ngramBlock(source, lengths)
	if _, found := x.phrases(name)[name]; !found {
		return nil
	}
	load, _ := x.ngrams.LoadOrStore(name, sync.OnceValue(func() *Ngrams {
		return decodeNgrams(len(lengths), x.phrases(name).Read(name))
	}))
	return load.(func() *Ngrams)()
}

// Apostrophe returns the symbol for the apostrophe in words such as "don't". Its number follows the alphabet's last
// letter.
func Apostrophe(alphabet game.Alphabet) game.Letter { return game.Letter(alphabet.Len()) }

// Symbols returns the symbols of a word that is spelled in an alphabet's letters and the apostrophe.
func Symbols(alphabet game.Alphabet, word string) (symbols []game.Letter) {
	for _, r := range word {
		symbol, isLetter := alphabet.Letter(r)
		if !isLetter {
			symbol = Apostrophe(alphabet)
		}
		symbols = append(symbols, symbol)
	}
	return symbols
}
