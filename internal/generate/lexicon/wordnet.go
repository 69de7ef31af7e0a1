package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// lemma is an entry of WordNet: a word, a set phrase or a name.
type lemma struct {
	words        []string
	partOfSpeech string
	attested     bool // in WordNet's own tagged corpus
}

func readWordNet(folder string) (lemmas []lemma, err error) {
	for _, partOfSpeech := range []string{"noun", "verb", "adj", "adv"} {
		index, err := os.ReadFile(filepath.Join(folder, "index."+partOfSpeech))
		if err != nil {
			return nil, fmt.Errorf("%w (is nltk_data installed there?)", err)
		}
		for line := range strings.Lines(string(index)) {
			if l, ok := parseLemma(line, partOfSpeech); ok {
				lemmas = append(lemmas, l)
			}
		}
	}
	return lemmas, nil
}

// parseLemma reads a line of an index file: the lemma, its part of speech, the number of its senses,
// other fields, the number of attested senses, and then a field for each sense. See wndb(5).
func parseLemma(line, partOfSpeech string) (l lemma, ok bool) {
	fields := strings.Fields(line)
	if strings.HasPrefix(line, " ") || len(fields) < 7 { // the licence is indented
		return lemma{}, false
	}
	senses, err := strconv.Atoi(fields[2])
	if err != nil {
		return lemma{}, false
	}
	l = lemma{partOfSpeech: partOfSpeech, attested: fields[len(fields)-senses-1] != "0"}
	for word := range strings.FieldsFuncSeq(fields[0], func(r rune) bool { return strings.ContainsRune("_-.", r) }) {
		l.words = append(l.words, strings.Trim(word, "'"))
	}
	return l, len(l.words) > 0 && !slices.ContainsFunc(l.words, func(word string) bool { return !playable(word) })
}
