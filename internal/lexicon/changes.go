package lexicon

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon/packed"
)

// Changes holds the words of a lexicon that are played differently in another alphabet, such as "fussball" in one with ß.
// They are found by their true spellings.
type Changes struct {
	old      *Lexicon
	alphabet game.Alphabet
	byWord   map[string][]variant // by the word's symbols in the old alphabet, the likeliest first
	byLength [MaxLength + 1][]variant
}

// variant is one of the words that an old one becomes.
type variant struct {
	old             []game.Letter
	played, written string
	share           float64 // of the old word's weight
}

// lesserShare is how likely a word's second spelling is, beside its first, where the alphabet tells them apart.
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

// addSpelled adds the words that have a spelling which the two alphabets fold differently. The spellings of one word stand together.
func (c *Changes) addSpelled(spellings []string) {
	own, isMoved := c.old.List.Alphabet(), map[rune]bool{}
	moves := func(r rune) bool {
		if r < utf8.RuneSelf {
			return false
		}
		if _, seen := isMoved[r]; !seen {
			isMoved[r] = own.Fold(string(r)) != c.alphabet.Fold(string(r))
		}
		return isMoved[r]
	}
	for i := 0; i < len(spellings); i++ {
		if !strings.ContainsFunc(spellings[i], moves) {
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

// addHaving adds the other words that hold some letters.
func (c *Changes) addHaving(letters game.LetterSet, v *Vocabulary) {
	for row := range int32(v.Len()) {
		word := v.Word(row)
		if _, added := c.byWord[string(word)]; !added && game.SetOf(word)&letters != 0 {
			c.add(word, []string{c.old.List.Alphabet().Spell(word)})
		}
	}
}

// add notes what a word becomes. That is nothing if the alphabet cannot spell it.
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

// Respell is a [words.Respelling].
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

// weight returns the variant's part of its old word's weight in the list, rounded as a stored list's are.
func (v variant) weight(old float32) float32 {
	if old == 0 {
		return 0
	}
	return packed.Weight(packed.Level(v.share * float64(old)))
}
