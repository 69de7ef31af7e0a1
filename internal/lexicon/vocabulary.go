package lexicon

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// Vocabulary holds the words of one length: the list's words, and the words that only the layer has. A word is
// identified by its row, and frequent words come first. Without a layer, the words are in the list's order.
type Vocabulary struct {
	*Table
	Entries []Entry
}

// Entry is what is known about a word.
type Entry struct {
	ListWeight float32 // as words.List.Weight gives it; 0 if the word is neither listed nor a variant spelling
	// Rarity is the word's share of running text, and Pick its chance of being picked as a secret.
	Rarity, Pick Rarity
	// Opens and Closes say how much likelier the word is at the start and at the end of a sentence.
	Opens, Closes Ratio
	// BackOff is the word's back-off weight: the chance that the next word is chosen without regard to this word.
	BackOff Ratio
	Traits  Traits
}

// unknown is the entry of a word without data.
var unknown = Entry{Rarity: Unseen, Pick: Unseen}

// Traits is a set of things that are true of a word.
type Traits uint8

// The traits of a word.
const (
	Linked  Traits = 1 << iota // some n-gram holds it
	Defined                    // a dictionary or a collection has it
)

// Is reports whether the word has any of the traits.
func (e Entry) Is(traits Traits) bool { return e.Traits&traits != 0 }

// A vocabulary's block holds the number of unlisted words, as a uvarint; then their letters; then a column of bytes for
// each field of [Entry] after ListWeight. Each column has the listed words first, in the list's order, and then the
// unlisted words. A last column has the ListWeight of only the unlisted words, rounded like a [Rarity].
const entryColumns = 6

func vocabularyBlock(length int) string { return fmt.Sprint("words ", length) }

// encodeVocabulary takes the entries in the order of the block's columns.
func encodeVocabulary(unlisted [][]game.Letter, entries []Entry) [][]byte {
	text := binary.AppendUvarint(nil, uint64(len(unlisted)))
	for _, word := range unlisted {
		for _, l := range word {
			text = append(text, byte(l))
		}
	}
	columns := make([][]byte, entryColumns)
	for _, e := range entries {
		for i, value := range [entryColumns]byte{byte(e.Rarity), byte(e.Pick), byte(e.Opens), byte(e.Closes), byte(e.BackOff), byte(e.Traits)} {
			columns[i] = append(columns[i], value)
		}
	}
	var weights []byte
	for _, e := range entries[len(entries)-len(unlisted):] {
		weights = append(weights, byte(rarityOf(float64(e.ListWeight))))
	}
	return slices.Concat([][]byte{text}, columns, [][]byte{weights})
}

// decodeVocabulary joins a block to the listed words of its length. With a nil block, it returns only the listed words.
func decodeVocabulary(list *words.List, length int, block []byte) *Vocabulary {
	listed := ofLength(list, length)
	unlisted, skip := binary.Uvarint(block)
	size := len(listed) + int(unlisted)
	unlistedText, columns := block[skip:][:int(unlisted)*length], block[skip+int(unlisted)*length:]

	entries := make([]Entry, size)
	for i := range entries {
		entries[i] = unknown
		if block != nil {
			at := func(column int) byte { return columns[column*size+i] }
			entries[i] = Entry{0, Rarity(at(0)), Rarity(at(1)), Ratio(at(2)), Ratio(at(3)), Ratio(at(4)), Traits(at(5))}
		}
	}

	v := &Vocabulary{Entries: make([]Entry, size)}
	text := make([]game.Letter, size*length)
	for i, row := range rowsByFrequency(entries) {
		v.Entries[row] = entries[i]
		word := text[row*length:][:length]
		if i < len(listed) {
			copy(word, list.Word(int(listed[i])))
			v.Entries[row].ListWeight = float32(list.Weight(int(listed[i])))
			continue
		}
		v.Entries[row].ListWeight = float32(Rarity(columns[entryColumns*size+i-len(listed)]).Frequency())
		for at, symbol := range unlistedText[(i-len(listed))*length:][:length] {
			word[at] = game.Letter(symbol)
		}
	}
	v.Table = newTable(text, length, list.Alphabet().Len()+1)
	return v
}

// ofLength returns, in order, the numbers of a list's words of one length.
func ofLength(list *words.List, length int) (numbers []int32) {
	for i := range list.Len() {
		if len(list.Word(i)) == length {
			numbers = append(numbers, int32(i))
		}
	}
	return numbers
}

// rowsByFrequency returns each entry's place after a stable counting sort by rarity.
func rowsByFrequency(entries []Entry) []int {
	var next [int(Unseen) + 2]int
	for _, e := range entries {
		next[int(e.Rarity)+1]++
	}
	for r := 1; r < len(next); r++ {
		next[r] += next[r-1]
	}
	rows := make([]int, len(entries))
	for i, e := range entries {
		rows[i] = next[e.Rarity]
		next[e.Rarity]++
	}
	return rows
}

// rareToken is the rarity of about one word in a million. A token this rare that only the counts of running text have
// is often a misspelling, a piece of a word or a foreign word.
const rareToken Rarity = 138

// IsRareToken reports whether the only evidence for a word is a few uses in running text.
func (e Entry) IsRareToken() bool {
	return e.ListWeight == 0 && !e.Is(Linked|Defined) && e.Rarity >= rareToken
}
