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

// ErrCategory is wrapped by the error for a category that is too long, or that a host cannot deal from. ErrClue is
// wrapped by the error for a clue that is too long.
var (
	ErrCategory = errors.New("cannot use the category")
	ErrClue     = errors.New("cannot use the clue")
)

// RefuseCategory returns an error that wraps [ErrCategory] and its cause.
func RefuseCategory(cause error) error { return fmt.Errorf("%w: %w", ErrCategory, cause) }

// Told is what a game tells its player beside the board. Either text may be empty.
type Told struct{ Category, Clue string }

// Check returns an error if the category or the clue is too long.
func (t Told) Check() error {
	if utf8.RuneCountInString(t.Category) > MaxCategoryLength {
		return RefuseCategory(message.Error("category_too_long", "its name has more than {limit} characters", MaxCategoryLength))
	}
	if utf8.RuneCountInString(t.Clue) > MaxClueLength {
		return fmt.Errorf("%w: %w", ErrClue, message.Error("clue_too_long", "it has more than {limit} characters", MaxClueLength))
	}
	return nil
}

// Understanding is the result of reading a game's category and clue.
type Understanding struct {
	// Category says how the category was read, and ClueIsRead whether the clue was of any use.
	Category   game.Category
	ClueIsRead bool
	// Likely holds the secrets that the category and the clue point to.
	Likely []Likely
}

// Likely is a set of secrets, with the odds that the real secret comes from the set.
type Likely struct {
	Secrets []meaning.Secret
	Trust   meaning.Trust
}

// How far the solver trusts a category that the list's own file gives, and a clue that is in that file or in the deck.
// No sample of games could fit these odds, so they were set by hand.
var (
	trustInOwnCategory = meaning.Trust{Word: 3, Phrase: 1, InPhrase: 0.3}
	trustInOwnClue     = meaning.Trust{Word: 100, Phrase: 100}
)

// Understand reads a category and a clue, and finds the secrets that they point to. Call [Told.Check] first.
func (l *Language) Understand(told Told) (u Understanding) {
	u.Category = game.Category{Name: told.Category, Examples: []string{}, Reading: game.Unread}
	if own, found := l.labelled().categories[l.keyOf(told.Category)]; found {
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
