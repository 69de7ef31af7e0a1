package lexicon

import (
	"fmt"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
)

// spellings holds the ways to write words and phrases of one length, by how they are played.
type spellings map[string][]string

// A block of spellings has one on each line. Its length is that of the text as it is played.
func spellingsBlock(length int) string { return fmt.Sprint("spellings ", length) }

func addSpellings(d draft, alphabet game.Alphabet, written []string) {
	byLength := map[int][]byte{}
	for _, text := range written {
		length := utf8.RuneCountInString(alphabet.Fold(text))
		byLength[length] = append(byLength[length], text+"\n"...)
	}
	for length, block := range byLength {
		d[spellingsBlock(length)] = [][]byte{block}
	}
}

// Spellings returns how people write a word or a set phrase, likeliest first, or nil if just as it is played.
func (x *Lexicon) Spellings(text string) []string {
	if spelling := x.List.Spelling(text); spelling != text {
		return []string{spelling}
	}
	length := utf8.RuneCountInString(text)
	load, _ := x.spellings.LoadOrStore(length, sync.OnceValue(func() spellings {
		all := spellings{}
		for _, written := range lines(x.blocks.read(spellingsBlock(length))) {
			played := x.List.Alphabet().Fold(written)
			all[played] = append(all[played], written)
		}
		return all
	}))
	return load.(func() spellings)()[text]
}

// Spell writes a secret as people do: "Fußball" for "fussball". A phrase that is not known whole is written word
// by word.
func (x *Lexicon) Spell(secret string) string {
	if whole := x.Spellings(secret); whole != nil {
		return whole[0]
	}
	var written strings.Builder
	for _, word := range strings.FieldsFunc(secret, func(r rune) bool { return !game.IsLetter(r) }) {
		before, rest, _ := strings.Cut(secret, word)
		if known := x.Spellings(word); known != nil {
			word = known[0]
		}
		written.WriteString(before + word)
		secret = rest
	}
	return written.String() + secret
}
