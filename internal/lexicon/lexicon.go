// Package lexicon holds what is known of one language's words, and finds those that fit a pattern.
//
// Every word list is a lexicon with little in it: spellings and weights. A data file can add a layer that
// changes none of the list's words: their frequencies, their chances of being picked, their true spellings and
// their senses, words that the list lacks, and which words follow one another. [Encode] writes that file, in
// small blocks by the lengths of the words. A block is unpacked when a board first needs it.
package lexicon

import (
	"errors"
	"sync"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// MaxLength is the most symbols in a word of a data file.
const MaxLength = 24

// ErrOtherList is the error of [Open] for a data file that was made for another list, or for more of this one.
var ErrOtherList = errors.New("the data was made for another word list")

// Lexicon is a list and its layer of data, if it has one. It is safe for concurrent use.
type Lexicon struct {
	List *words.List

	blocks             archive // nil without a data file
	phrases, nouns     func() archive
	frequencies, picks Frequencies
	vocabularies       [game.MaxWordLength + 1]func() *Vocabulary
	ngrams             sync.Map // of func() *Ngrams, by block name
	spellings          sync.Map // of func() spellings, by length
}

// New returns the lexicon of a list alone.
func New(list *words.List) *Lexicon {
	x := &Lexicon{List: list}
	x.phrases, x.nouns = x.blocksOf(phrasesPart), x.blocksOf(nounsPart)
	for length := range x.vocabularies {
		x.vocabularies[length] = sync.OnceValue(func() *Vocabulary {
			return decodeVocabulary(list, length, x.blocks.read(vocabularyBlock(length)))
		})
	}
	return x
}

// Open returns the lexicon of a list and its data file.
func Open(list *words.List, data string) (*Lexicon, error) {
	blocks, err := openArchive(data)
	if err != nil {
		return nil, err
	}
	if string(blocks.read(hashBlock)) != list.Hash() {
		return nil, ErrOtherList
	}
	x := New(list)
	x.blocks = blocks
	x.frequencies, x.picks = decodeFrequencies(blocks.read(frequenciesBlock)), decodeFrequencies(blocks.read(picksBlock))
	return x, nil
}

// HasUsage reports whether the lexicon knows more than its list: how the words are used in running text.
func (x *Lexicon) HasUsage() bool { return x.blocks != nil }

// Vocabulary returns the words of one length, apostrophes counted.
func (x *Lexicon) Vocabulary(length int) *Vocabulary { return x.vocabularies[length]() }

// Frequencies returns how many words are how frequent.
func (x *Lexicon) Frequencies() *Frequencies { return &x.frequencies }

// Picks returns how many words have each chance of being picked.
func (x *Lexicon) Picks() *Frequencies { return &x.picks }

// Ngrams returns a source's runs of words with the given lengths, or nil if it has none.
func (x *Lexicon) Ngrams(source Source, lengths []int) *Ngrams {
	name := ngramBlock(source, lengths)
	if _, found := x.phrases()[name]; !found {
		return nil
	}
	load, _ := x.ngrams.LoadOrStore(name, sync.OnceValue(func() *Ngrams {
		return decodeNgrams(len(lengths), x.phrases().read(name))
	}))
	return load.(func() *Ngrams)()
}

// Apostrophe returns the symbol that stands inside words such as "don't": the one after an alphabet's last letter.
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
