package lexicon

import (
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// Corpus is what [Encode] stores. Its words are spelled in the list's letters and the apostrophe,
// in at most [MaxLength] symbols.
type Corpus struct {
	Words  map[string]Statistics
	Ngrams []Ngram // of words in Words, each n-gram once for each source
}

// Statistics is a word's [Entry], before it is rounded.
type Statistics struct{ Frequency, Opens, Closes, BackOff float64 }

// Ngram is a run of 2 to [MaxWords] words.
type Ngram struct {
	Source Source
	Words  []string
	Weight float64
}

// Encode returns the data file of a corpus, as a layer over a list.
func Encode(list *words.List, corpus Corpus) []byte {
	blocks := archive{}
	blocks.add(hashBlock, []byte(list.Hash()))
	rows := addVocabularies(blocks, list, corpus)

	tables := map[string][]ngram{}
	for _, n := range corpus.Ngrams {
		lengths, row := make([]int, len(n.Words)), ngram{make([]int32, len(n.Words)), costOf(n.Weight)}
		for i, word := range n.Words {
			lengths[i], row.words[i] = utf8.RuneCountInString(word), rows[word]
		}
		name := ngramBlock(n.Source, lengths)
		tables[name] = append(tables[name], row)
	}
	for name, table := range tables {
		blocks.add(name, encodeNgrams(table)...)
	}
	return blocks.file()
}

// addVocabularies stores the words, and returns each one's row in its vocabulary.
func addVocabularies(blocks archive, list *words.List, corpus Corpus) map[string]int32 {
	linked := map[string]bool{}
	for _, n := range corpus.Ngrams {
		for _, word := range n.Words {
			linked[word] = true
		}
	}
	var frequencies Frequencies
	rows, known := map[string]int32{}, slices.Sorted(maps.Keys(corpus.Words))
	for length := 1; length <= MaxLength; length++ {
		var texts []string
		for _, i := range ofLength(list, length) {
			texts = append(texts, list.Alphabet().Spell(list.Word(int(i))))
		}
		var unlisted [][]game.Letter
		for _, text := range known {
			if utf8.RuneCountInString(text) == length && !list.Contains(Symbols(list.Alphabet(), text)) {
				texts, unlisted = append(texts, text), append(unlisted, Symbols(list.Alphabet(), text))
			}
		}
		entries := make([]Entry, len(texts))
		for i, text := range texts {
			entries[i] = Entry{Rarity: Unseen}
			if s, found := corpus.Words[text]; found {
				entries[i] = Entry{Rarity: rarityOf(s.Frequency), Opens: ratioOf(s.Opens), Closes: ratioOf(s.Closes), BackOff: ratioOf(s.BackOff), Linked: linked[text]}
			}
			frequencies[entries[i].Rarity]++
		}
		for i, row := range rowsByFrequency(entries) {
			rows[texts[i]] = int32(row)
		}
		blocks.add(vocabularyBlock(length), encodeVocabulary(unlisted, entries)...)
	}
	blocks.add(frequenciesBlock, frequencies.encode())
	return rows
}
