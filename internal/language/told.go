package language

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/meaning"
	"github.com/hangman/hangman/internal/message"
)

// The most characters in a category and in a clue.
const (
	MaxCategoryLength = 100
	MaxClueLength     = 1000
)

// ErrCategory is in the error for a category that is too long, or that a host cannot deal from. ErrClue is in that for
// a clue that is too long.
var (
	ErrCategory = errors.New("cannot use the category")
	ErrClue     = errors.New("cannot use the clue")
)

// RefuseCategory returns [ErrCategory] with its cause.
func RefuseCategory(cause error) error { return fmt.Errorf("%w: %w", ErrCategory, cause) }

// Told is what a game tells its player beside the board. Either text may be empty.
type Told struct{ Category, Clue string }

// Check refuses a text that is too long.
func (t Told) Check() error {
	if utf8.RuneCountInString(t.Category) > MaxCategoryLength {
		return RefuseCategory(message.Error("category_too_long", "its name has more than {limit} characters", MaxCategoryLength))
	}
	if utf8.RuneCountInString(t.Clue) > MaxClueLength {
		return fmt.Errorf("%w: %w", ErrClue, message.Error("clue_too_long", "it has more than {limit} characters", MaxClueLength))
	}
	return nil
}

// Understanding is what a language makes of what a game tells.
type Understanding struct {
	// Category says how that text was read, and ClueIsRead whether the other was of any use.
	Category   game.Category
	ClueIsRead bool
	// Likely holds the secrets that they point to.
	Likely []Likely
}

// Likely is some secrets, and how far a player should expect the real one to be among them.
type Likely struct {
	Secrets []meaning.Secret
	Trust   meaning.Trust
}

// A list's own file says what is in a category, and the file or the deck what a clue was written for. No sample of
// games could fit the trust in those, so it was set by hand.
var (
	trustInOwnCategory = meaning.Trust{Word: 3, Phrase: 1, InPhrase: 0.3}
	trustInOwnClue     = meaning.Trust{Word: 100, Phrase: 100}
)

// Understand reads a category and a clue, which [Told.Check] must have passed.
func (l *Language) Understand(told Told) (u Understanding) {
	u.Category = game.Category{Name: told.Category, Examples: []string{}, Reading: game.Unread}
	if own, found := l.labelled().categories[l.nameOf(told.Category)]; found {
		u.Category, u.Likely = own.describe(), []Likely{{own.secrets, trustInOwnCategory}}
	}
	if secrets := l.answersTo(told.Clue); secrets != nil {
		u.ClueIsRead, u.Likely = true, append(u.Likely, Likely{secrets, trustInOwnClue})
	}
	x := l.Meanings()
	if x == nil {
		return u
	}
	category, fitted := x.Parse(told.Category), meaning.Shipped()
	reading := x.Read(meaning.Tell(category, nil), fitted)
	u.Category = l.describe(told.Category, category, reading)
	if texts := meaning.Tell(category, x.Parse(told.Clue)); texts.Clue != nil {
		u.ClueIsRead, reading = true, x.Read(texts, fitted)
	}
	if reading.Secrets != nil {
		u.Likely = append(u.Likely, Likely{reading.Secrets, fitted.Trust[reading.Basis]})
	}
	return u
}
