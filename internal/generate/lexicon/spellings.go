package main

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// spellingsInText returns the tokens that are played as each word, commonest first. They have accents, but no
// capitals and no ß.
func (l *layer) spellingsInText() map[string][]token {
	variants := map[string][]token{}
	for _, t := range l.text.tokens {
		if strings.Trim(t.text, l.Alphabet.String()+l.Accents) == "" {
			played := l.Alphabet.Fold(t.text)
			variants[played] = append(variants[played], t)
		}
	}
	return variants
}

// addSpellings notes how each word is written, and each set phrase that is not written as its words are.
func (l *layer) addSpellings() {
	written, inText := map[string]string{}, l.spellingsInText()
	for _, word := range slices.Sorted(maps.Keys(l.Words)) {
		ways := l.waysToWrite(word, inText[word])
		if m, found := l.collected[word]; found && l.prefersMemberSpelling(m, word) {
			ways = slices.Insert(slices.DeleteFunc(ways, func(way string) bool { return way == word || strings.EqualFold(way, m.text) }), 0, m.text)
		}
		written[word] = ways[0]
		if len(ways) > 1 || ways[0] != word {
			l.Spellings = append(l.Spellings, ways...)
		}
	}
	l.written = written
	phrases := map[string]string{}
	for text, senses := range l.dictionary {
		if l.isWorthSpelling(text, senses[0]) {
			phrases[text] = senses[0].written
		}
	}
	for text, m := range l.collected {
		phrases[text] = cmp.Or(phrases[text], m.text)
	}
	differs := func(word string) bool { return written[l.Alphabet.Fold(word)] != word }
	for _, phrase := range slices.Sorted(maps.Values(phrases)) {
		if words := wordsOf(phrase); len(words) > 1 && slices.ContainsFunc(words, differs) {
			l.Spellings = append(l.Spellings, phrase)
		}
	}
}

// isWorthSpelling reports whether a dictionary's phrase is known well enough for its spelling to be worth storing.
func (l *layer) isWorthSpelling(text string, sense wordSense) bool {
	const minFrequency = 1e-7
	rarest := l.rarestOf(wordsOf(text))
	return sense.usual && rarest > 0 || rarest >= minFrequency || sense.translations > 0 && rarest > lemmaFrequency
}

// prefersMemberSpelling reports whether a word should be written as a collection's member writes it. That is so if the
// dictionary lacks the word, unless the member is a name and the word is common or a plural. Such a word is more likely
// a form of an ordinary word: "Friends", "Cars".
func (l *layer) prefersMemberSpelling(m member, word string) bool {
	const commonName = 1e-5
	s := l.Words[word]
	return l.dictionary[word] == nil && len(wordsOf(word)) == 1 && (!l.isName(m.text) || s.Frequency < commonName && !l.isPlural(word))
}

// isPlural reports whether a word is a dictionary word followed by an s.
func (l *layer) isPlural(word string) bool {
	singular, hasS := strings.CutSuffix(word, "s")
	return hasS && l.dictionary[singular] != nil
}

// waysToWrite returns a word's spellings, likeliest first. The dictionary's spellings come before those of running
// text.
func (l *layer) waysToWrite(word string, inText []token) (ways []string) {
	const minShare = 0.3 // of the commonest token; a rarer one is likelier a slip
	add := func(written string) {
		if !slices.ContainsFunc(ways, func(known string) bool { return strings.EqualFold(known, written) }) {
			ways = append(ways, written)
		}
	}
	frequency := func(m wordSense) float64 {
		for _, t := range inText {
			if strings.EqualFold(t.text, strings.ReplaceAll(m.written, "ß", "ss")) {
				return t.frequency
			}
		}
		return 0
	}
	senses := slices.Clone(l.dictionary[word])
	slices.SortStableFunc(senses, func(a, b wordSense) int { return cmp.Compare(frequency(b), frequency(a)) })
	for _, m := range senses {
		if len(inText) == 0 || frequency(m) >= minShare/10*inText[0].frequency {
			add(l.withUsualCase(m, word))
		}
	}
	if ways == nil && l.CapitalNouns {
		return []string{l.writeFromParts(word)}
	}
	for _, t := range inText {
		if t.frequency >= minShare*inText[0].frequency && !l.CapitalNouns {
			add(t.text)
		}
	}
	if ways == nil {
		return []string{word}
	}
	return ways
}

// withUsualCase writes a word in lower case unless it is mostly a name or, in German, a noun. If the dictionary has a
// common word only as a little-known name, the word is taken for a form of another word, and gets no capital.
func (l *layer) withUsualCase(m wordSense, word string) string {
	const translationsPerShare = 4e5 // a word as common as 1 in 10,000 needs about 40 translations to keep its capital
	isPlain := func(other wordSense) bool { return !isCapital(other.written) && 3*other.prominence() > m.prominence() }
	known := float64(m.translations)+4 >= min(translationsPerShare*l.Words[word].Frequency, 60)
	if l.CapitalNouns && m.isNoun && l.Words[word].Frequency < 1e-3 || known && !slices.ContainsFunc(l.dictionary[word], isPlain) {
		return m.written
	}
	return strings.ToLower(m.written)
}

func isCapital(text string) bool { return unicode.IsUpper([]rune(text)[0]) }

// writeFromParts spells a German word that the dictionary lacks, as a form of a dictionary word or a compound of two.
func (l *layer) writeFromParts(word string) string {
	const minPart = 3
	if written, found := l.writeForm(word); found {
		return written
	}
	letters := []rune(word)
	for cut := minPart; cut <= len(letters)-minPart-1; cut++ {
		head, isHead := l.writeForm(string(letters[:cut]))
		tail, isTail := l.writeForm(string(letters[cut:]))
		if !isHead || !isTail {
			continue
		}
		compound := []rune(strings.ToLower(head + tail))
		if isCapital(tail) {
			compound[0] = unicode.ToUpper(compound[0])
		}
		return string(compound)
	}
	return word
}

// writeForm spells a word that is a dictionary word plus an ending. A form that could also be a verb's gets no capital.
func (l *layer) writeForm(word string) (written string, found bool) {
	for _, ending := range append([]string{""}, strings.Fields(l.Endings)...) {
		stem, ends := strings.CutSuffix(word, ending)
		noun, verb := l.dictionary[stem], l.dictionary[stem+"en"]
		switch {
		case !ends || len(stem) < 3:
		case verb != nil && !verb[0].isNoun && (noun == nil || ending != "" && !strings.HasSuffix(ending, "s")):
			return strings.TrimSuffix(verb[0].written, "en") + ending, true
		case noun != nil && !strings.HasPrefix(ending, "t"):
			return l.withUsualCase(noun[0], stem) + ending, true
		}
	}
	return "", false
}
