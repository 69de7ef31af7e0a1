package offensive

import "strings"

// wordJoiner stands between the words of a phrase in a rule.
const wordJoiner = "-"

// keyBytes is how many bytes at the start of a stem form its key in the map of stems. No stem is shorter.
const keyBytes = 3

// patterns is a set of words, phrases and stems.
type patterns struct {
	phrases  map[string]bool   // whole words too
	maxWords int               // in the longest phrase
	stems    map[string][]stem // by their first keyBytes
}

// stem is the start of a word or, if anywhere is set, any part of one.
type stem struct {
	text     string
	anywhere bool
}

func newPatterns() *patterns {
	return &patterns{phrases: map[string]bool{}, stems: map[string][]stem{}}
}

// add adds a rule whose braces have been expanded.
func (p *patterns) add(rule string) {
	text, isStem := strings.CutSuffix(rule, "*")
	if !isStem {
		p.addPhrase(rule)
		p.addPhrase(strings.ReplaceAll(rule, wordJoiner, ""))
		return
	}
	text, anywhere := strings.CutPrefix(text, "*")
	key := text[:keyBytes]
	p.stems[key] = append(p.stems[key], stem{text, anywhere})
}

func (p *patterns) addPhrase(phrase string) {
	p.phrases[phrase] = true
	p.maxWords = max(p.maxWords, strings.Count(phrase, wordJoiner)+1)
}

// mark sets the mark of each word that matches, alone or in a phrase.
func (p *patterns) mark(words []word, marked bool) {
	for first := range words {
		if p.holdsStem(words[first].folded) {
			words[first].marked = marked
		}
		for i := range p.phraseLength(words[first:]) {
			words[first+i].marked = marked
		}
	}
}

// phraseLength returns the number of words in the longest phrase that words start with, or 0.
func (p *patterns) phraseLength(words []word) int {
	length, phrase := 0, words[0].folded
	for n := 1; n <= min(len(words), p.maxWords); n++ {
		if n > 1 {
			phrase += wordJoiner + words[n-1].folded
		}
		if p.phrases[phrase] {
			length = n
		}
	}
	return length
}

func (p *patterns) holdsStem(text string) bool {
	for at := 0; at+keyBytes <= len(text); at++ {
		for _, s := range p.stems[text[at:at+keyBytes]] {
			if (at == 0 || s.anywhere) && strings.HasPrefix(text[at:], s.text) {
				return true
			}
		}
	}
	return false
}
