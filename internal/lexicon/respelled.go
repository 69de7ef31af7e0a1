package lexicon

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/plumbing/archive"
	"github.com/hangman/hangman/words"
)

// Lexicon returns the lexicon of a list that was respelled with [Changes.Respell]. Each part is converted from the old
// lexicon when a board first needs it.
func (c *Changes) Lexicon(list *words.List) *Lexicon {
	x := &Lexicon{List: list, Frequencies: c.old.Frequencies, Picks: c.old.Picks, blocks: c.old.blocks}
	var written [len(x.vocabularies)]map[string]string // of the variants; set with each vocabulary
	for length := range x.vocabularies {
		x.vocabularies[length] = sync.OnceValue(func() (v *Vocabulary) {
			v, written[length] = c.vocabulary(length)
			return v
		})
	}
	x.respellings = func(word string) []string {
		length := min(utf8.RuneCountInString(word), game.MaxWordLength)
		x.Vocabulary(length)
		if spelling, found := written[length][word]; found {
			return []string{spelling}
		}
		return c.old.Spellings(word)
	}
	phrases := sync.OnceValue(func() archive.Blocks { return c.phrases(x) })
	x.phrases = func(string) archive.Blocks { return phrases() }
	return x
}

// vocabulary returns the new vocabulary of one length, and how its variants are written. Where two words become one,
// the word that is picked more often gives the spelling.
func (c *Changes) vocabulary(length int) (*Vocabulary, map[string]string) {
	var (
		text    []game.Letter
		entries []Entry
		places  = map[string]int{} // of the variants, by their symbols
		written = map[string]string{}
	)
	put := func(word []game.Letter, e Entry) (prevails bool) {
		at, taken := places[string(word)]
		if !taken {
			text, entries = append(text, word...), append(entries, e)
			return true
		}
		prevails = e.Pick < entries[at].Pick
		entries[at] = entries[at].joinedWith(e)
		return prevails
	}
	for _, v := range c.variantsOf(length) {
		word := Symbols(c.alphabet, v.played)
		if put(word, c.entryOf(v)) {
			written[v.played] = v.written
		}
		if _, taken := places[string(word)]; !taken {
			places[string(word)] = len(entries) - 1
		}
	}
	old, word := c.old.Vocabulary(length), make([]game.Letter, length)
	for row, e := range old.Entries {
		if _, changes := c.byWord[string(old.Word(int32(row)))]; changes {
			continue
		}
		c.carryOver(old.Word(int32(row)), word)
		if _, taken := places[string(word)]; put(word, e) && taken {
			delete(written, c.alphabet.Spell(word))
		}
	}
	return byFrequency(text, entries, length, c.alphabet), written
}

// joinedWith returns the entry of two words that have become one.
func (e Entry) joinedWith(other Entry) Entry {
	e.ListWeight, e.Traits = max(e.ListWeight, other.ListWeight), e.Traits|other.Traits
	e.Rarity = rarityOf(e.Rarity.Frequency() + other.Rarity.Frequency())
	e.Pick = rarityOf(e.Pick.Frequency() + other.Pick.Frequency())
	return e
}

func (c *Changes) variantsOf(length int) []variant {
	if length > MaxLength {
		return nil
	}
	return c.byLength[length]
}

// carryOver copies an unchanged word, renumbering its letters for the new alphabet.
func (c *Changes) carryOver(old, into []game.Letter) {
	own := c.old.List.Alphabet()
	for i, letter := range old {
		into[i], _ = c.alphabet.Letter(own.Rune(letter))
	}
}

func (c *Changes) entryOf(v variant) Entry {
	old := c.old.Vocabulary(len(v.old))
	row, found := old.Find(v.old)
	if !found {
		return unknown
	}
	e := old.Entries[row]
	e.ListWeight = v.weight(e.ListWeight)
	e.Rarity, e.Pick = rarityOf(v.share*e.Rarity.Frequency()), rarityOf(v.share*e.Pick.Frequency())
	return e
}

// byFrequency returns the vocabulary of some words, which are given end to end.
func byFrequency(text []game.Letter, entries []Entry, length int, alphabet game.Alphabet) *Vocabulary {
	v, sorted := &Vocabulary{Entries: make([]Entry, len(entries))}, make([]game.Letter, len(text))
	for i, row := range rowsByFrequency(entries) {
		v.Entries[row] = entries[i]
		copy(sorted[row*length:], text[i*length:][:length])
	}
	v.Table = newTable(sorted, length, alphabet.Len()+1)
	return v
}

// phrases returns the old lexicon's file of phrases, with the new one's lengths and rows.
func (c *Changes) phrases(x *Lexicon) archive.Blocks {
	old, draft, tables := c.old.phrases(spellingsPrefix), archive.Draft{}, ngramTables{}
	for _, name := range slices.Sorted(maps.Keys(old)) {
		if strings.HasPrefix(name, spellingsPrefix) {
			addSpellings(archive.Draft{}, draft, c.alphabet, lines(old.Read(name)))
			continue
		}
		table := decodeNgrams(len(name)-1, old.Read(name))
		for first := range int32(len(table.starts)) {
			for i, end := table.After(first); i < end; i++ {
				lengths, rows := c.newRowsOf(x, []byte(name[1:]), append([]int32{first}, table.Followers(i)...))
				if rows != nil {
					tables.add(Source(name[0]), lengths, ngram{rows, table.costs[i]})
				}
			}
		}
	}
	tables.encodeInto(draft)
	return draft.Blocks()
}

// newRowsOf returns the new lengths and rows of some old words, or nil if the new alphabet cannot spell one of them.
func (c *Changes) newRowsOf(x *Lexicon, oldLengths []byte, oldRows []int32) (lengths []int, rows []int32) {
	for i, oldRow := range oldRows {
		old := c.old.Vocabulary(int(oldLengths[i])).Word(oldRow)
		word := make([]game.Letter, len(old))
		switch variants, changes := c.byWord[string(old)]; {
		case !changes:
			c.carryOver(old, word)
		case variants == nil:
			return nil, nil
		default:
			word = Symbols(c.alphabet, variants[0].played)
		}
		row, _ := x.Vocabulary(len(word)).Find(word)
		lengths, rows = append(lengths, len(word)), append(rows, row)
	}
	return lengths, rows
}
