package lexicon

import (
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/plumbing/archive"
	"github.com/hangman/hangman/words"
)

// Corpus is what a layer is made of. Its words are spelled in the list's letters and the apostrophe,
// in at most [MaxLength] symbols.
type Corpus struct {
	Words  map[string]Statistics
	Ngrams []Ngram // of words in Words, each n-gram once for each source
	// Spellings holds words and phrases as people write them, where that differs from how they are played. Spellings
	// that are played alike are adjacent, with the likeliest first.
	Spellings []string
}

// Statistics is a word's [Entry], before it is rounded.
type Statistics struct {
	Frequency, Pick, Opens, Closes, BackOff float64
	Traits                                  Traits
	// VariantWeight is the ListWeight of a variant spelling, such as "racquet", that the list lacks but that counts as
	// listed.
	VariantWeight float32
}

func (s Statistics) entry() Entry {
	return Entry{s.VariantWeight, rarityOf(s.Frequency), rarityOf(s.Pick), ratioOf(s.Opens), ratioOf(s.Closes), ratioOf(s.BackOff), s.Traits}
}

// Ngram is a run of 2 to [MaxWords] words.
type Ngram struct {
	Source Source
	Words  []string
	Weight float64
}

// Encode returns the files that [Open] reads, by their names.
func Encode(list *words.List, corpus Corpus) map[string][]byte {
	first, phrases := archive.Draft{hashBlock: {[]byte(list.Hash())}}, archive.Draft{}
	rows := addVocabularies(first, list, corpus)
	addSpellings(first, phrases, list.Alphabet(), corpus.Spellings)

	tables := ngramTables{}
	for _, n := range corpus.Ngrams {
		lengths, row := make([]int, len(n.Words)), ngram{make([]int32, len(n.Words)), costOf(n.Weight)}
		for i, word := range n.Words {
			lengths[i], row.words[i] = utf8.RuneCountInString(word), rows[word]
		}
		tables.add(n.Source, lengths, row)
	}
	tables.encodeInto(phrases)
	return map[string][]byte{LayerFile: first.File(), PhrasesFile: phrases.File()}
}

// ngramTables holds n-grams by the names of their blocks.
type ngramTables map[string][]ngram

func (t ngramTables) add(source Source, lengths []int, n ngram) {
	name := ngramBlock(source, lengths)
	t[name] = append(t[name], n)
}

func (t ngramTables) encodeInto(d archive.Draft) {
	for name, table := range t {
		d[name] = encodeNgrams(table)
	}
}

// addVocabularies stores the words, and returns each one's row in its vocabulary.
func addVocabularies(d archive.Draft, list *words.List, corpus Corpus) map[string]int32 {
	linked := map[string]Traits{}
	for _, n := range corpus.Ngrams {
		for _, word := range n.Words {
			linked[word] = Linked
		}
	}
	var frequencies, picks Frequencies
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
			entries[i] = unknown
			if s, found := corpus.Words[text]; found {
				s.Traits |= linked[text]
				entries[i] = s.entry()
			}
			frequencies[entries[i].Rarity]++
			picks[entries[i].Pick]++
		}
		for i, row := range rowsByFrequency(entries) {
			rows[texts[i]] = int32(row)
		}
		d[vocabularyBlock(length)] = encodeVocabulary(unlisted, entries)
	}
	d[frequenciesBlock] = [][]byte{frequencies.encode()}
	d[picksBlock] = [][]byte{picks.encode()}
	return rows
}
