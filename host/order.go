package host

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// The limits of one pick.
const (
	// MaxCount is the most secrets that it gives.
	MaxCount = 1000
	// MaxPlayed is the most that the solver plays, in search of a difficulty or of the hardest. It takes the most
	// promising first.
	MaxPlayed = 3000
)

// ErrTooFew is in the error for an order that asks for more secrets than exist.
var ErrTooFew = errors.New("too few secrets")

// Order says which secrets to pick. The zero value is one everyday word.
type Order struct {
	Count int // 0 means 1
	// List holds words and phrases of your own to pick from, in the solver's alphabet. The solver is not told them.
	List *words.List
	// Category is any noun of the solver's language, or one of the categories in the file of List.
	Category string
	// MinLength and MaxLength count letters. With neither, a word from a language or a dictionary has 5 to 12.
	MinLength, MaxLength int
	// Difficulty is any, if it is "". Where too few words have it that is an error, unless Nearest is set. Then the
	// solver plays only a few more than Count, and the nearest of those are taken.
	Difficulty Difficulty
	Nearest    bool
	// Hardest asks for the secrets that cost the solver most, the dearest first.
	Hardest bool
	// Dealt holds the Word of secrets that were picked before, and must not come again.
	Dealt []string
	// Rules give the solver's lives, and rule words out.
	Rules Rules
	// Seed chooses among the secrets that would do. Pass a random one for a new choice each time.
	Seed uint64
}

// Check reports a fault of the order that needs no words to be seen.
func (o Order) Check() error {
	switch {
	case o.Count < 0 || o.Count > MaxCount:
		return fmt.Errorf("the count must be from 1 to %d, not %d", MaxCount, o.Count)
	case min(o.MinLength, o.MaxLength) < 0 || max(o.MinLength, o.MaxLength) > game.MaxPhraseLength:
		return fmt.Errorf("a length must be from 1 to %d", game.MaxPhraseLength)
	case o.MinLength > cmp.Or(o.MaxLength, game.MaxPhraseLength):
		return fmt.Errorf("the least length, %d, is more than the most, %d", o.MinLength, o.MaxLength)
	case o.Hardest && o.Difficulty != "":
		return errors.New("ask for a difficulty or for the hardest, not both")
	case o.Difficulty != "" && !slices.Contains(Difficulties(), string(o.Difficulty)):
		return fmt.Errorf("the difficulty must be easy, normal or hard, not %q", o.Difficulty)
	}
	return nil
}

func (o Order) count() int { return cmp.Or(o.Count, 1) }

// allows reports whether a secret has the length that is asked for.
func (o Order) allows(letters int) bool {
	return o.MinLength <= letters && letters <= cmp.Or(o.MaxLength, game.MaxPhraseLength)
}

// tooFew is the error for an order that only so many secrets meet.
func (o Order) tooFew(found int, which string) error {
	return fmt.Errorf("%w: %d asked for, and %d %s", ErrTooFew, o.count(), found, which)
}
