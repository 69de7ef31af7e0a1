package meaning

import (
	"strings"
	"unicode"

	"github.com/hangman/hangman/game"
)

// Data is all that a language's file of meanings holds.
type Data struct {
	Terms   []Term // in the order of their keys: see [Key]
	Vectors []Vector
	Kinds   []Kind
}

// TermID is a term's place in [Data].Terms.
type TermID int32

// Term is a word, a name or a set phrase. Two can have one key, as "apple" and "Apple" do.
type Term struct {
	Text string // as people write it
	// Frequency is its share of running text, and Pick its chance as a secret when nothing is told. A phrase has neither.
	Frequency, Pick float64
	// Barred says that it is offensive, or that the web uses it as if it were. No text makes it likelier.
	Barred bool
	Vector int    // its place in the data's vectors, or NoVector
	Stem   TermID // the term that stands for all forms of this word

	// PartOf holds the phrases that have this word. Describes holds the terms whose description in a collection has
	// it, and Defines those whose definition in a dictionary does; only a stem has those two. All are in rising order.
	PartOf, Describes, Defines []TermID
}

// NoVector is the vector of a phrase, and of a word that the source of vectors lacks.
const NoVector = -1

// KindID is a kind's place in [Data].Kinds.
type KindID int

// Kind is a collection of the secrets that people set for one category, such as films.
type Kind struct {
	Name   string   // as it is shown
	Labels []string // the ways to name it, each as [Index.Label] gives it
	// Vague says that its labels tell little, as "easy" does. They count only where a text names nothing else.
	Vague bool
	// Delicate says that its members are real people, peoples, countries or faiths.
	Delicate bool
	// Includes and Touches hold other kinds whose members are its own too: the first often, and the second now and then.
	Includes, Touches []KindID
	Members           []Member `json:"-"` // in the order of their terms
}

// Member is a term in a collection.
type Member struct {
	Term TermID
	Fame float64 // from 0 to about 1, for those that come to mind first
}

// Key returns the form in which texts are compared: folded, with single spaces for any punctuation.
func Key(alphabet game.Alphabet, text string) string {
	text = alphabet.Fold(text)
	if !strings.ContainsFunc(text, isPunctuation) {
		return text
	}
	return strings.Join(strings.FieldsFunc(text, isPunctuation), " ")
}

func isPunctuation(r rune) bool { return !game.IsLetter(r) && !unicode.IsDigit(r) }
