package main

import (
	"strconv"
	"strings"
)

// lemma is an entry of WordNet: a word, a set phrase or a name.
type lemma struct {
	words        []string
	partOfSpeech string
	attested     bool // in WordNet's own tagged corpus
}

// addLemma parses a line of an index file: the lemma, its part of speech, the number of its senses,
// other fields, the number of attested senses, and then a field for each sense. See wndb(5).
func (all *synsets) addLemma(line, partOfSpeech string) {
	fields := strings.Fields(line)
	count, _ := strconv.Atoi(fields[2])
	firstSense := len(fields) - count
	l := lemma{partOfSpeech: partOfSpeech, attested: fields[firstSense-1] != "0"}
	for word := range strings.FieldsFuncSeq(fields[0], func(r rune) bool { return strings.ContainsRune("_-.", r) }) {
		l.words = append(l.words, strings.Trim(word, "'"))
	}
	if len(l.words) > 0 && playable(l.words...) {
		all.lemmas = append(all.lemmas, l)
	}
}
