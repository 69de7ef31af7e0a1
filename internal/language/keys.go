package language

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/lexicon/packed"
	"github.com/hangman/hangman/internal/lexicon/typed"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words"
)

// ErrKeys is in the error for an alphabet that a language cannot be played with.
var ErrKeys = message.Error("invalid_alphabet", "cannot play with these letters")

// OnKeys returns a built-in list in another alphabet: one with ß or á, or one in which ä is written ae.
// All that is known of its words goes with them, in a lexicon that is built in memory.
func OnKeys(list *words.List, keys game.Alphabet) (*words.List, error) {
	if keys.Equal(list.Alphabet()) {
		return list, nil
	}
	own, err := Of(list)
	if err != nil {
		return nil, err
	}
	if own.FixedAlphabet || !own.HasUsage() {
		return nil, fmt.Errorf("%w: the list is spelled with %s alone, so give a list of your own", ErrKeys, typed.Letters(list.Alphabet()))
	}
	r := respeller{own.Lexicon, keys.FoldingAs(list.Alphabet())}
	weights := r.weights()
	if 2*len(weights) < list.Len() {
		return nil, fmt.Errorf("%w: they spell too few words of the language %s", ErrKeys, list.Language())
	}
	folder := &respelledFolder{FS: list.Folder()}
	if list, err = words.NewIn(folder, r.keys, weights); err != nil {
		return nil, err
	}
	folder.known = lexicon.Build(list, r.corpus())
	return list, nil
}

// respelledFolder is the folder of a list in another alphabet, with the lexicon that takes the place of its layer.
type respelledFolder struct {
	fs.FS
	known *lexicon.Lexicon
}

// openLexicon returns the lexicon of a list that has a folder.
func openLexicon(list *words.List) (*lexicon.Lexicon, error) {
	if folder, is := list.Folder().(*respelledFolder); is && folder.known.List == list {
		return folder.known, nil
	}
	return lexicon.Open(list, list.Folder())
}

// respeller carries a lexicon's words over to other keys, by way of their true spellings.
type respeller struct {
	*lexicon.Lexicon
	keys game.Alphabet
}

// lesserShare is how likely a word's second spelling is, beside its first, where the keys tell them apart.
const lesserShare = 0.3

// respelled is a word on the other keys.
type respelled struct {
	played, written string
	share           float64
}

// respell returns what a word becomes, the likeliest first. That is nothing if the keys cannot spell it.
func (r respeller) respell(word string) (found []respelled) {
	spellings := r.Spellings(word)
	if spellings == nil {
		spellings = []string{word}
	}
	share := 1.0
	for _, written := range spellings {
		played := r.keys.Fold(written)
		if r.canSpell(played) && !slices.ContainsFunc(found, func(w respelled) bool { return w.played == played }) {
			found, share = append(found, respelled{played, written, share}), lesserShare
		}
	}
	return found
}

func (r respeller) canSpell(played string) bool {
	lacksKey := func(c rune) bool { _, found := r.keys.Letter(c); return !found && game.IsLetter(c) }
	tooLong := func(word string) bool { return utf8.RuneCountInString(word) > lexicon.MaxLength }
	return !strings.ContainsFunc(played, lacksKey) && !slices.ContainsFunc(strings.Fields(played), tooLong)
}

// weights returns those of the listed words, rounded as a stored list's are.
func (r respeller) weights() map[string]float32 {
	weights := make(map[string]float32, r.List.Len())
	for i := range r.List.Len() {
		for _, w := range r.respell(r.List.Alphabet().Spell(r.List.Word(i))) {
			level := packed.Level(w.share * r.List.Weight(i))
			weights[w.played] = max(weights[w.played], packed.Weight(level))
		}
	}
	return weights
}

func (r respeller) corpus() lexicon.Corpus {
	old := r.Corpus()
	c := lexicon.Corpus{Words: make(map[string]lexicon.Statistics, len(old.Words))}
	// Where two words become one, the likelier gives the spelling and the statistics.
	type entry struct {
		word string
		lexicon.Statistics
	}
	likeliestFirst := make([]entry, 0, len(old.Words))
	for word, s := range old.Words {
		likeliestFirst = append(likeliestFirst, entry{word, s})
	}
	slices.SortFunc(likeliestFirst, func(a, b entry) int { return cmp.Or(cmp.Compare(b.Pick, a.Pick), strings.Compare(a.word, b.word)) })
	for _, e := range likeliestFirst {
		for _, w := range r.respell(e.word) {
			if _, taken := c.Words[w.played]; taken {
				continue
			}
			s := e.Statistics
			s.Frequency, s.Pick = w.share*s.Frequency, w.share*s.Pick
			c.Words[w.played] = s
			if w.written != w.played {
				c.Spellings = append(c.Spellings, w.written)
			}
		}
	}
	for _, written := range old.Spellings {
		if strings.ContainsAny(written, " -'") {
			c.Spellings = append(c.Spellings, written)
		}
	}
	for _, n := range old.Ngrams {
		if r.respellAll(n.Words) {
			c.Ngrams = append(c.Ngrams, n)
		}
	}
	return c
}

// respellAll replaces each word by what it becomes, and reports whether the keys can spell them all.
func (r respeller) respellAll(words []string) bool {
	for i, word := range words {
		found := r.respell(word)
		if found == nil {
			return false
		}
		words[i] = found[0].played
	}
	return true
}
