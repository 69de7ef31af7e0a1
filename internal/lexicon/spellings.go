package lexicon

import (
	"fmt"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/plumbing/archive"
)

// spellings holds the ways to write words and phrases of one length, by how they are played.
type spellings map[string][]string

// spellingsBlock names the block of spellings for texts that have the given length as they are played. A block has one
// spelling on each line. Spellings of words are in [LayerFile], and spellings of phrases in [PhrasesFile].
func spellingsBlock(length int) string { return fmt.Sprint(spellingsPrefix, length) }

const spellingsPrefix = "spellings "

func addSpellings(first, phrases archive.Draft, alphabet game.Alphabet, written []string) {
	for _, text := range written {
		file, name := first, spellingsBlock(utf8.RuneCountInString(alphabet.Fold(text)))
		if isPhrase(alphabet.Fold(text)) {
			file = phrases
		}
		if file[name] == nil {
			file[name] = [][]byte{nil}
		}
		file[name][0] = append(file[name][0], text+"\n"...)
	}
}

func isPhrase(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return !game.IsLetter(r) })
}

// spellingsKey names a block of spellings in either file.
type spellingsKey struct {
	length   int
	isPhrase bool
}

// Spellings returns how people write a word or a set phrase, likeliest first. It returns nil if the text is written
// just as it is played.
func (x *Lexicon) Spellings(text string) []string {
	if spelling := x.List.Spelling(text); spelling != text {
		return []string{spelling}
	}
	if x.respellings != nil && !isPhrase(text) {
		return x.respellings(text)
	}
	key := spellingsKey{utf8.RuneCountInString(text), isPhrase(text)}
	load, _ := x.spellings.LoadOrStore(key, sync.OnceValue(func() spellings {
		file := x.blocks
		if key.isPhrase {
			file = x.phrases(spellingsPrefix)
		}
		ways := lines(file.Read(spellingsBlock(key.length)))
		all := make(spellings, len(ways))
		for i, written := range ways {
			if played := x.List.Alphabet().Fold(written); all[played] == nil {
				all[played] = ways[i : i+1 : i+1] // most have one, which then needs no slice of its own
			} else {
				all[played] = append(all[played], written)
			}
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

func lines(block []byte) []string {
	return strings.FieldsFunc(string(block), func(r rune) bool { return r == '\n' })
}
