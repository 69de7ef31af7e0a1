package lexicon

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon/packed"
)

// Changes holds the words of a lexicon that are played differently in another alphabet: "fussball" becomes "fußball" in
// an alphabet with ß. The changes are found from how people write the words.
type Changes struct {
	old      *Lexicon
	alphabet game.Alphabet
	byWord   map[string][]variant // by the word's symbols in the old alphabet, the likeliest first
	byLength [MaxLength + 1][]variant
}

// variant is what a word of the old alphabet becomes in the new alphabet. A word can have several variants.
type variant struct {
	old             []game.Letter
	played, written string
	share           float64 // of the old word's weight
}

// lesserShare is the weight of each of a word's later spellings, relative to its first, if the new alphabet tells them
// apart.
const lesserShare = 0.3

// ChangesIn finds the words that change in another alphabet.
func (x *Lexicon) ChangesIn(alphabet game.Alphabet) *Changes {
	c := &Changes{old: x, alphabet: alphabet, byWord: map[string][]variant{}}
	own := x.List.Alphabet()
	var lost game.LetterSet
	for letter := range own.All().Letters() {
		if _, found := alphabet.Letter(own.Rune(letter)); !found {
			lost = lost.With(letter)
		}
	}
	for length := 1; length <= game.MaxWordLength; length++ {
		c.addSpelled(lines(x.blocks.Read(spellingsBlock(length))))
		if lost != 0 {
			c.addHaving(lost, x.Vocabulary(length))
		}
	}
	return c
}

// addSpelled adds the words that have a spelling which the two alphabets fold differently. The spellings of one word
// must be adjacent.
func (c *Changes) addSpelled(spellings []string) {
	own, differs := c.old.List.Alphabet(), map[rune]bool{}
	foldsDifferently := func(r rune) bool {
		if r < utf8.RuneSelf {
			return false
		}
		if _, seen := differs[r]; !seen {
			differs[r] = own.Fold(string(r)) != c.alphabet.Fold(string(r))
		}
		return differs[r]
	}
	for i := 0; i < len(spellings); i++ {
		if !strings.ContainsFunc(spellings[i], foldsDifferently) {
			continue
		}
		word, first := own.Fold(spellings[i]), i
		for first > 0 && own.Fold(spellings[first-1]) == word {
			first--
		}
		for i+1 < len(spellings) && own.Fold(spellings[i+1]) == word {
			i++
		}
		c.add(Symbols(own, word), spellings[first:i+1])
	}
}

// addHaving adds the words that hold any of the letters, unless they were added already.
func (c *Changes) addHaving(letters game.LetterSet, v *Vocabulary) {
	for row := range int32(v.Len()) {
		word := v.Word(row)
		if _, added := c.byWord[string(word)]; !added && game.SetOf(word)&letters != 0 {
			c.add(word, []string{c.old.List.Alphabet().Spell(word)})
		}
	}
}

// add records the variants of a word. A word that the new alphabet cannot spell has none.
func (c *Changes) add(old []game.Letter, spellings []string) {
	isForeign := func(r rune) bool { _, found := c.alphabet.Letter(r); return !found }
	var variants []variant
	for _, written := range spellings {
		v := variant{old, c.alphabet.Fold(written), written, 1}
		length := utf8.RuneCountInString(v.played)
		isRepeat := slices.ContainsFunc(variants, func(other variant) bool { return other.played == v.played })
		if isRepeat || length > MaxLength || strings.ContainsFunc(v.played, isForeign) {
			continue
		}
		if variants != nil {
			v.share = lesserShare
		}
		variants, c.byLength[length] = append(variants, v), append(c.byLength[length], v)
	}
	c.byWord[string(old)] = variants
}

// Respell returns the words that a word becomes in the new alphabet, with their weights. It is a [words.Respelling].
func (c *Changes) Respell(word []game.Letter, weight float32) (weights map[string]float32, changes bool) {
	variants, changes := c.byWord[string(word)]
	if !changes {
		return nil, false
	}
	weights = map[string]float32{}
	for _, v := range variants {
		weights[v.played] = v.weight(weight)
	}
	return weights, true
}

// weight returns the variant's part of the old word's list weight, rounded like the weights of a packed list.
func (v variant) weight(old float32) float32 {
	if old == 0 {
		return 0
	}
	return packed.Weight(packed.Level(v.share * float64(old)))
}
