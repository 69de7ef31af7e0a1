package main

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
)

// wordSense is a word or a set phrase in one of its senses.
type wordSense struct {
	*synset
	written  string
	language string // its code in the wordnets; "" where the file does not say
	// usual says that Wiktionary gives this word for the sense. The larger wordnets add rare and doubtful ones.
	usual bool
}

// prominence says how likely the word is to be meant in this sense, relative to its other senses.
func (m wordSense) prominence() float64 {
	const unusual = 0.25
	if m.usual {
		return float64(1 + m.translations)
	}
	return unusual * float64(1+m.translations)
}

// dictionary maps each word or phrase, as it is played, to its senses, the most prominent first.
type dictionary map[string][]wordSense

// readSenses reads a wordnet's file. Its lines have a synset, a kind of line such as "spa:lemma", and a text.
// One file can hold several languages.
func (all *synsets) readSenses(path string) (senses []wordSense, err error) {
	data, err := readSource(path, "nltk_data")
	for line := range strings.Lines(string(data)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		s := all.byName[fields[0]]
		if s == nil || len(fields) != 3 {
			continue
		}
		if language, isLemma := strings.CutSuffix(fields[1], "lemma"); isLemma {
			senses = append(senses, wordSense{synset: s, written: fields[2], language: strings.TrimSuffix(language, ":")})
		}
	}
	return senses, err
}

// tidy gives an entry plain spaces and apostrophes, and removes the stress marks that Russian entries have.
var tidy = strings.NewReplacer("_", " ", "’", "'", "\u0301", "")

// readDictionary joins a language's wordnets.
func (g generator) readDictionary(r recipe) (dictionary, error) {
	d := dictionary{}
	add := func(m wordSense) {
		m.written = tidy.Replace(norm.NFC.String(m.written))
		played := r.Alphabet.Fold(m.written)
		repeated := slices.ContainsFunc(d[played], func(known wordSense) bool { return known.synset == m.synset })
		if !repeated && isPlayable(played, r.Alphabet) {
			d[played] = append(d[played], m)
		}
	}
	for _, path := range r.wordnets() {
		senses, err := g.synsets.readSenses(filepath.Join(g.nltk, filepath.FromSlash(path)))
		if err != nil {
			return nil, err
		}
		for _, m := range senses {
			m.usual = strings.HasPrefix(path, "extended_omw")
			if m.language == r.ISO || m.language == "" {
				add(m)
			}
		}
	}
	if r.isEnglish() {
		for _, name := range slices.Sorted(maps.Keys(g.synsets.byName)) {
			for _, word := range g.synsets.byName[name].words {
				add(wordSense{synset: g.synsets.byName[name], written: word})
			}
		}
	}
	for _, senses := range d {
		slices.SortStableFunc(senses, func(a, b wordSense) int { return cmp.Compare(b.prominence(), a.prominence()) })
	}
	return d, nil
}

// isPlayable reports whether a folded text is words of the alphabet between spaces, hyphens and apostrophes.
func isPlayable(played string, alphabet game.Alphabet) bool {
	tooLong := func(word string) bool { return len([]rune(word)) > lexicon.MaxLength }
	words := wordsOf(played)
	onlyLetters := strings.Trim(played, alphabet.String()+" -'") == "" && strings.Trim(played, " -'") == played
	return onlyLetters && len(words) > 0 && len(words) <= lexicon.MaxWords && !slices.ContainsFunc(words, tooLong)
}

// wordsOf cuts a text into words as a board is cut.
func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !game.IsLetter(r) })
}

func (d dictionary) sorted() []string { return slices.Sorted(maps.Keys(d)) }
