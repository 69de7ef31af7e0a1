package main

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// synset is one of WordNet's senses, of any part of speech. See wndb(5).
type synset struct {
	words        []string // English, as they are written
	field        int      // its lexicographer file, such as that of animals: see lexnames(5)
	isNoun       bool
	isInstance   bool
	translations int // in how many languages Wiktionary has a word for it, which marks the everyday concepts

	above      []string // the names of its hypernyms: the synsets that it is a kind or an instance of
	definition string
}

// synsets holds the senses by their names in the wordnets, such as 02084071-n.
type synsets struct {
	byName map[string]*synset
	nouns  []*synset
	lemmas []lemma
}

// positionMark ends an adjective that may stand only before its noun, or only after it.
var positionMark = regexp.MustCompile(`\(\w+\)$`)

// readSynsets reads WordNet, and Wiktionary's translations of it, from NLTK's folder of corpora.
func readSynsets(corpora string) (*synsets, error) {
	all := &synsets{byName: map[string]*synset{}}
	for _, partOfSpeech := range []string{"noun", "verb", "adj", "adv"} {
		path := filepath.Join(corpora, "wordnet", "data."+partOfSpeech)
		if err := readLines(path, all.add); err != nil {
			return nil, err
		}
		path = filepath.Join(corpora, "wordnet", "index."+partOfSpeech)
		if err := readLines(path, func(line string) { all.addLemma(line, partOfSpeech) }); err != nil {
			return nil, err
		}
	}
	return all, all.countTranslations(corpora)
}

// readLines visits the lines of one of WordNet's files, except the indented lines of its licence.
func readLines(path string, visit func(line string)) error {
	data, err := readSource(path, "nltk_data")
	for line := range strings.Lines(string(data)) {
		if !strings.HasPrefix(line, " ") {
			visit(line)
		}
	}
	return err
}

// add parses a line of a data file: the offset, the field, the part of speech, the words, the pointers and a gloss.
func (all *synsets) add(line string) {
	head, gloss, _ := strings.Cut(line, " | ")
	fields := strings.Fields(head)
	s := &synset{isNoun: fields[2] == "n"}
	s.definition, _, _ = strings.Cut(gloss, `"`) // examples follow
	s.field, _ = strconv.Atoi(fields[1])
	wordCount, _ := strconv.ParseInt(fields[3], 16, 0)
	for i := range wordCount {
		s.words = append(s.words, strings.ReplaceAll(positionMark.ReplaceAllString(fields[4+2*i], ""), "_", " "))
	}
	rest := fields[4+2*wordCount:]
	pointerCount, _ := strconv.Atoi(rest[0])
	for p := range slices.Chunk(rest[1:1+4*pointerCount], 4) {
		if p[0] == "@" || p[0] == "@i" {
			s.above = append(s.above, synsetName(p[1], p[2]))
		}
		s.isInstance = s.isInstance || p[0] == "@i"
	}
	if s.isNoun {
		all.nouns = append(all.nouns, s)
	}
	all.byName[synsetName(fields[0], fields[2])] = s
}

// synsetName returns a name such as 02084071-n. It counts WordNet's satellite adjectives as adjectives, as the other
// wordnets do.
func synsetName(offset, partOfSpeech string) string {
	return offset + "-" + strings.ReplaceAll(partOfSpeech, "s", "a")
}

func (all *synsets) countTranslations(corpora string) error {
	paths, err := filepath.Glob(filepath.Join(corpora, "extended_omw", "wikt", "wn-wikt-*.tab"))
	if err != nil {
		return err
	}
	seen := map[wordSense]bool{}
	for _, path := range paths {
		senses, err := all.readSenses(path)
		if err != nil {
			return err
		}
		for _, m := range senses {
			if t := (wordSense{synset: m.synset, language: m.language}); !seen[t] {
				seen[t] = true
				m.translations++
			}
		}
	}
	return nil
}
