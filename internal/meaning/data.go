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

// TermID is a term's index in [Data].Terms.
type TermID int32

// Term is a word, a name or a set phrase. Two terms can have the same [Key], as "apple" and "Apple" do.
type Term struct {
	Text string // as people write it
	// Frequency is the term's share of running text, and Pick its chance of being the secret in a game without a
	// category or clue. Both are 0 for a phrase.
	Frequency, Pick float64
	// Barred says that the term is offensive, or is used on the web as if it were. No category or clue makes it
	// likelier.
	Barred bool
	Vector int    // an index in Data.Vectors, or NoVector
	Stem   TermID // the term that stands for all forms of this word

	// PartOf holds the phrases that contain this word. Describes holds the terms whose description in a collection
	// contains this word, and Defines the terms whose dictionary definition contains it. Only a stem has Describes and
	// Defines. All three are in ascending order.
	PartOf, Describes, Defines []TermID
}

// NoVector is the [Term].Vector of a term without a vector, such as a phrase or a word that the source of vectors
// lacks.
const NoVector = -1

// KindID is a kind's index in [Data].Kinds.
type KindID int

// Kind is a collection of the secrets that people set for one category, such as films.
type Kind struct {
	Name   string   // as it is shown
	Labels []string // the ways to name it, each as [Index.Label] gives it
	// Vague says that the kind's labels tell little about the secret, as "easy" does. Such labels count only if a text
	// has nothing else in it.
	Vague bool
	// Delicate says that the members are real people, peoples, countries or faiths, so examples are chosen with more
	// care.
	Delicate bool
	// Includes and Touches hold other kinds whose members also count as members of this kind: often for Includes, and
	// only now and then for Touches.
	Includes, Touches []KindID
	Members           []Member `json:"-"` // in the order of their terms
}

// Member is a term in a collection.
type Member struct {
	Term TermID
	Fame float64 // how well known it is: from 0, to about 1 for the members that come to mind first
}

// Key returns the look-up key by which texts are compared: the text folded by the alphabet, with a single space for
// each run of punctuation between words.
func Key(alphabet game.Alphabet, text string) string {
	text = alphabet.Fold(text)
	if !strings.ContainsFunc(text, isPunctuation) {
		return text
	}
	return strings.Join(strings.FieldsFunc(text, isPunctuation), " ")
}

func isPunctuation(r rune) bool { return !game.IsLetter(r) && !unicode.IsDigit(r) }
