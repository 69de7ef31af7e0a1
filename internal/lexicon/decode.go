package lexicon

import (
	"maps"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/plumbing/archive"
)

// Corpus unpacks all of a layer, to the precision that it keeps. It undoes [Build] for a lexicon without
// variant spellings, or apostrophes in its words.
func (x *Lexicon) Corpus() Corpus {
	c := Corpus{Words: map[string]Statistics{}}
	spell := func(length int, row int32) string { return x.List.Alphabet().Spell(x.Vocabulary(length).Word(row)) }
	for length := 1; length <= MaxLength; length++ {
		for row, e := range x.Vocabulary(length).Entries {
			c.Words[spell(length, int32(row))] = Statistics{
				Frequency: e.Rarity.Frequency(), Pick: e.Pick.Frequency(), Traits: e.Traits,
				Opens: e.Opens.Factor(), Closes: e.Closes.Factor(), BackOff: e.BackOff.Factor(),
			}
		}
	}
	for length := range MaxLength * MaxWords {
		for _, file := range []archive.Blocks{x.blocks, x.phrases()} {
			c.Spellings = append(c.Spellings, lines(file.Read(spellingsBlock(length)))...)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(x.phrases())) {
		if strings.HasPrefix(name, spellingsPrefix) {
			continue
		}
		source, lengths := Source(name[0]), []byte(name[1:])
		table := decodeNgrams(len(lengths), x.phrases().Read(name))
		for first := range int32(len(table.starts)) {
			for i, end := table.After(first); i < end; i++ {
				n := Ngram{source, []string{spell(int(lengths[0]), first)}, table.Weight(i)}
				for at, row := range table.Followers(i) {
					n.Words = append(n.Words, spell(int(lengths[1+at]), row))
				}
				c.Ngrams = append(c.Ngrams, n)
			}
		}
	}
	return c
}
