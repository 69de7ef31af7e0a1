package meaning

import (
	"math"
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fatih/camelcase"
	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman/game"
)

// Grammar is what an [Index] needs to know about a language, besides its [Data].
type Grammar struct {
	Alphabet game.Alphabet // folds texts: see [Key]
	// Singulars returns a folded word itself, and every singular that it could be the plural of.
	Singulars func(word string) []string
}

// Index reads categories and clues with one language's data. It is safe for concurrent use.
type Index struct {
	Data
	Grammar

	lengths []float32 // of the vectors
	totals  []totals  // by term
	fames   []float64 // by kind: the summed fame of its own members
}

// totals holds sums about one term, gathered from the kinds and the other terms.
type totals struct {
	fame                    float32 // in all kinds together
	description, definition float32 // how many words each has
	parts                   float32 // the summed salience of a phrase's words
	delicate                bool    // whether a delicate kind holds the term
}

// New returns the index of some data.
func New(d Data, grammar Grammar) *Index {
	x := &Index{Data: d, Grammar: grammar, lengths: make([]float32, len(d.Vectors)), totals: make([]totals, len(d.Terms))}
	for i := range d.Vectors {
		x.lengths[i] = d.Vectors[i].length()
	}
	x.fames = make([]float64, len(d.Kinds))
	for id, kind := range d.Kinds {
		for _, member := range kind.Members {
			x.fames[id] += member.Fame
			x.totals[member.Term].fame += float32(member.Fame)
			x.totals[member.Term].delicate = x.totals[member.Term].delicate || kind.Delicate
		}
	}
	for i := range d.Terms {
		word := &d.Terms[i]
		for _, id := range word.PartOf {
			x.totals[id].parts += word.salience()
		}
		for _, id := range word.Describes {
			x.totals[id].description++
		}
		for _, id := range word.Defines {
			x.totals[id].definition++
		}
	}
	return x
}

// salience is a word's weight in a text: near 0 for "the", and near 1 for a rare word. See Arora, Liang and Ma,
// "A simple but tough-to-beat baseline for sentence embeddings" (2017).
func (t *Term) salience() float32 {
	const halved = 1e-4 // the frequency of a word that counts half
	return float32(halved / (halved + t.Frequency))
}

// functionWordFrequency is the frequency from which a word, such as "of" or "and", says nothing of a secret.
const functionWordFrequency = 2e-3

// IsFunctionWord reports whether a word is too common to say anything of a secret.
func (t *Term) IsFunctionWord() bool { return t.Frequency >= functionWordFrequency }

// specificity is a stem's inverse document frequency: the fewer descriptions and definitions contain the stem, the
// higher it is.
func (x *Index) specificity(stem *Term) float32 {
	return float32(math.Log(float64(len(x.Terms)) / float64(1+len(stem.Describes)+len(stem.Defines))))
}

// Find returns the first term whose text has the given [Key].
func (x *Index) Find(key string) (id TermID, found bool) {
	at, found := sort.Find(len(x.Terms), func(i int) int { return strings.Compare(key, Key(x.Alphabet, x.Terms[i].Text)) })
	return TermID(at), found
}

// withKey returns all the terms with a key.
func (x *Index) withKey(key string) (terms []TermID) {
	for id, _ := x.Find(key); int(id) < len(x.Terms) && Key(x.Alphabet, x.Terms[id].Text) == key; id++ {
		terms = append(terms, id)
	}
	return terms
}

// findForm returns the term of a word or, failing that, of its singular.
func (x *Index) findForm(word string) (id TermID, found bool) {
	for _, form := range append([]string{word}, x.Singulars(word)...) {
		if id, found = x.Find(form); found {
			return id, true
		}
	}
	return 0, false
}

// findInflection returns a term that differs from a long word only in a short ending. The terms hold only the commoner
// forms of each word, and in some languages a word has dozens of forms.
func (x *Index) findInflection(word string) (id TermID, found bool) {
	const shortestStem, longestEnding = 5, 2
	letters := []rune(word)
	for length := len(letters); length >= max(shortestStem, len(letters)-longestEnding); length-- {
		stem := string(letters[:length])
		for id, _ = x.Find(stem); int(id) < len(x.Terms); id++ {
			ending, hasStem := strings.CutPrefix(Key(x.Alphabet, x.Terms[id].Text), stem)
			if !hasStem {
				break
			}
			if utf8.RuneCountInString(ending) <= longestEnding && !strings.Contains(ending, " ") {
				return id, true
			}
		}
	}
	return 0, false
}

// Label returns the keys of a text's words, without function words and separated by spaces: "food drink" for "Food &
// Drink", and "animaux rares" for "animauxRares". A text that has nothing but function words keeps them.
func (x *Index) Label(text string) string {
	var all []string
	for _, written := range strings.FieldsFunc(text, func(r rune) bool { return isPunctuation(r) && !unicode.IsMark(r) }) {
		all = append(all, x.split(written)...)
	}
	telling := slices.DeleteFunc(slices.Clone(all), func(word string) bool {
		id, known := x.Find(word)
		return known && x.Terms[id].IsFunctionWord()
	})
	if len(telling) == 0 {
		telling = all
	}
	return strings.Join(telling, " ")
}

// split cuts a camel-case word into its parts, and returns their keys without any numbers. A known word, such as
// "YouTube", stays whole.
func (x *Index) split(written string) (keys []string) {
	key := Key(x.Alphabet, written)
	if _, known := x.Find(key); known {
		return []string{key}
	}
	for _, part := range camelcase.Split(norm.NFC.String(written)) {
		if key := Key(x.Alphabet, part); strings.ContainsFunc(key, game.IsLetter) {
			keys = append(keys, key)
		}
	}
	return keys
}
