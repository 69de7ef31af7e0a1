package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hangman/hangman/internal/lexicon/senses"
)

// synset is one of WordNet's senses, of any part of speech. See wndb(5).
type synset struct {
	words        []string // English, as they are written
	field        int      // its lexicographer file, such as that of animals: see lexnames(5)
	sense        senses.Sense
	isNoun       bool
	isInstance   bool
	translations int // in how many languages Wiktionary has a word for it, which marks the everyday concepts

	pointers   []pointer
	definition string
}

type pointer struct{ kind, to string }

// synsets holds the senses by their names in the wordnets, such as 02084071-n.
type synsets struct {
	byName map[string]*synset
	nouns  []*synset            // by their senses
	ofNoun map[string][]*synset // by an English noun in lower case, commonest sense first
	lemmas []lemma
}

// positionMark ends an adjective that may stand only before its noun, or only after it.
var positionMark = regexp.MustCompile(`\(\w+\)$`)

// readSynsets reads WordNet, and Wiktionary's translations of it, from NLTK's folder of corpora.
func readSynsets(corpora string) (*synsets, error) {
	all := &synsets{byName: map[string]*synset{}, ofNoun: map[string][]*synset{}}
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

// readLines visits the lines of one of WordNet's files, but for its licence, which is indented.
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
		s.pointers = append(s.pointers, pointer{p[0], synsetName(p[1], p[2])})
		s.isInstance = s.isInstance || p[0] == "@i"
	}
	if s.isNoun {
		s.sense, all.nouns = senses.Sense(len(all.nouns)), append(all.nouns, s)
	}
	all.byName[synsetName(fields[0], fields[2])] = s
}

// synsetName counts WordNet's satellites as adjectives, as the other wordnets do.
func synsetName(offset, partOfSpeech string) string {
	return offset + "-" + strings.ReplaceAll(partOfSpeech, "s", "a")
}

func (all *synsets) countTranslations(corpora string) error {
	paths, err := filepath.Glob(filepath.Join(corpora, "extended_omw", "wikt", "wn-wikt-*.tab"))
	if err != nil {
		return err
	}
	seen := map[meaning]bool{}
	for _, path := range paths {
		meanings, err := all.readMeanings(path)
		if err != nil {
			return err
		}
		for _, m := range meanings {
			if t := (meaning{synset: m.synset, language: m.language}); !seen[t] {
				seen[t] = true
				m.translations++
			}
		}
	}
	return nil
}

// find returns the senses of nouns that are named as in "plant:2 tree", where no number means the first.
func (all *synsets) find(names string) (found []senses.Sense, err error) {
	for name := range strings.FieldsSeq(names) {
		noun, digits, _ := strings.Cut(name+":1", ":")
		number, _ := strconv.Atoi(strings.TrimSuffix(digits, ":1"))
		if number < 1 || number > len(all.ofNoun[noun]) {
			return nil, fmt.Errorf("WordNet has no sense %q", name)
		}
		found = append(found, all.ofNoun[noun][number-1].sense)
	}
	return found, nil
}

// minMentioning is how many translations a sense needs for its definition to tie it to the nouns in it.
const minMentioning = 4

var definitionWord = regexp.MustCompile(`[A-Za-z]{3,}`)

// graph returns the kinds of each noun sense, and the senses near it.
func (all *synsets) graph() senses.Graph {
	g := make(senses.Graph, len(all.nouns))
	for i, s := range all.nouns {
		for _, p := range s.pointers {
			switch other := all.byName[p.to]; {
			case !other.isNoun:
			case p.kind == "~", p.kind == "~i":
				g[i].Kinds = append(g[i].Kinds, other.sense)
			case other.translations > 0 && slices.Contains([]string{"%p", "%m", "%s", "-c", "-r"}, p.kind): // parts, and a topic's terms
				g[i].Near = append(g[i].Near, other.sense)
			}
		}
		if s.translations < minMentioning {
			continue
		}
		for _, word := range definitionWord.FindAllString(strings.ToLower(s.definition), -1) {
			if mentioned := all.mainSense(word); mentioned != nil && mentioned != s {
				g[mentioned.sense].Near = append(g[mentioned.sense].Near, s.sense)
			}
		}
	}
	return g
}

// mainSense returns the most translated sense of a noun or its plural, unless that is a rare one.
func (all *synsets) mainSense(noun string) *synset {
	found := all.ofNoun[noun]
	if found == nil {
		found = all.ofNoun[strings.TrimSuffix(noun, "s")]
	}
	best := &synset{translations: minMentioning - 1}
	for _, s := range found {
		if s.translations > best.translations {
			best = s
		}
	}
	if !best.isNoun {
		return nil
	}
	return best
}
