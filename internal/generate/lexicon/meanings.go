package main

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/meaning"
)

// meanings is a language's file of meanings while it is put together.
type meanings struct {
	*layer
	data     meaning.Data
	byText   map[string]meaning.TermID
	byKey    map[string]meaning.TermID // the first term with each key
	synsets  *synsets
	wordsFor map[*synset][]string
}

// makeMeanings builds a language's meanings from its finished layer.
func (g generator) makeMeanings(l *layer) (meaning.Data, error) {
	vectors, err := openVectors(g.spacy, l.Vectors)
	if err != nil {
		return meaning.Data{}, err
	}
	defer vectors.file.Close()
	m := &meanings{layer: l, byText: map[string]meaning.TermID{}, byKey: map[string]meaning.TermID{}}
	m.synsets, m.wordsFor = g.synsets, l.dictionary.wordsBySense()
	m.addTerms(m.chooseTexts(vectors))
	if err := vectors.addVectors(&m.data); err != nil {
		return m.data, err
	}
	m.screenVectors()
	m.addStems()
	m.addGlosses()
	err = m.addKinds(g.kinds)
	return m.data, err
}

// chooseTexts returns the texts that become terms: the collections' members, the words of the members and of their
// descriptions, and the most picked or used words that have a vector.
func (m *meanings) chooseTexts(vectors *spacyVectors) map[string]bool {
	const usePerPick = 0.3 // a clue has common words, and a secret is a picked one
	worth := map[string]float64{}
	for word, s := range m.Words {
		if _, found := vectors.rowsOf(m.written[word]); found && len(wordsOf(word)) == 1 {
			worth[m.written[word]] = m.exactPicks[word] + usePerPick*s.Frequency
		}
	}
	texts := map[string]bool{}
	for _, text := range heaviest(worth, m.VectorWords) {
		texts[text] = true
	}
	for _, c := range m.collections {
		for _, member := range c.members {
			texts[member.text] = true
			for word := range strings.FieldsSeq(meaning.Key(m.Alphabet, member.description)) {
				if written := m.written[word]; written != "" {
					texts[written] = true
				}
			}
			for _, word := range wordsOf(m.Alphabet.Fold(member.text)) {
				if _, hasVector := worth[m.written[word]]; hasVector && member.fame >= fameOfStars["**"] {
					texts[m.written[word]] = true
				}
			}
		}
	}
	return texts
}

// addTerms makes a term of each text, and links each word to its phrases. Among terms with the same key, the usual
// spelling comes first.
func (m *meanings) addTerms(texts map[string]bool) {
	keys := map[string]string{}
	for text := range texts {
		keys[text] = meaning.Key(m.Alphabet, text)
	}
	unusual := func(text string) float64 { return oneIf(m.written[keys[text]] != text) }
	for id, text := range slices.SortedFunc(maps.Keys(texts), func(a, b string) int {
		return cmp.Or(strings.Compare(keys[a], keys[b]), cmp.Compare(unusual(a), unusual(b)), strings.Compare(b, a))
	}) {
		s := m.Words[keys[text]]
		m.data.Terms = append(m.data.Terms, meaning.Term{
			Text: text, Frequency: s.Frequency, Pick: s.Pick, Barred: m.list.Mask(text) != text,
			Vector: meaning.NoVector, Stem: meaning.TermID(id),
		})
		m.byText[text] = meaning.TermID(id)
		if _, taken := m.byKey[keys[text]]; !taken {
			m.byKey[keys[text]] = meaning.TermID(id)
		}
	}
	for id, term := range m.data.Terms {
		if words := strings.Fields(keys[term.Text]); len(words) > 1 {
			for _, word := range m.termsOf(words) {
				m.data.Terms[word].PartOf = append(m.data.Terms[word].PartOf, meaning.TermID(id))
			}
		}
	}
}

// termsOf returns the first term with each of the keys, without repeats.
func (m *meanings) termsOf(keys []string) (terms []meaning.TermID) {
	for _, key := range keys {
		if id, found := m.byKey[key]; found && !slices.Contains(terms, id) {
			terms = append(terms, id)
		}
	}
	return terms
}

// addKinds gives each kind its members and labels.
func (m *meanings) addKinds(all kinds) error {
	grammar, err := language.GrammarOf(m.Folder)
	if err != nil {
		return err
	}
	x := meaning.New(m.data, grammar)
	claims := map[string]claim{}
	for id, k := range all {
		c, usual := m.collections[id], m.usual[k.name]
		name := slices.Concat(usual, c.labels, []string{k.name})[0]
		made := meaning.Kind{Name: name, Vague: k.vague, Delicate: k.delicate, Includes: k.includes, Touches: k.touches}
		for _, member := range c.members {
			made.Members = append(made.Members, meaning.Member{Term: m.byText[member.text], Fame: member.fame})
		}
		slices.SortFunc(made.Members, func(a, b meaning.Member) int { return cmp.Compare(a.Term, b.Term) })
		m.data.Kinds = append(m.data.Kinds, made)
		// The English name serves a teacher who speaks English and teaches this language.
		for rank, labels := range [][]string{{name}, c.labels, usual, {k.name}} {
			for _, label := range labels {
				key, isShortened := x.Label(label), 0 // as "things to do" is to "things"
				if len(strings.Fields(key)) < len(strings.Fields(meaning.Key(m.Alphabet, label))) && rank > 0 {
					isShortened = 1
				}
				claims[key] = claims[key].with(meaning.KindID(id), 2*rank+isShortened)
			}
		}
	}
	for _, label := range slices.Sorted(maps.Keys(claims)) {
		for _, id := range claims[label].kinds {
			m.data.Kinds[id].Labels = append(m.data.Kinds[id].Labels, label)
		}
	}
	return nil
}

// claim holds the kinds that have the best right to a label. A lower rank is a better right.
type claim struct {
	kinds []meaning.KindID
	rank  int
}

func (c claim) with(id meaning.KindID, rank int) claim {
	switch {
	case c.kinds == nil || rank < c.rank:
		return claim{[]meaning.KindID{id}, rank}
	case rank == c.rank && !slices.Contains(c.kinds, id):
		c.kinds = append(c.kinds, id)
	}
	return c
}
