package host

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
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

// Order says which secrets to pick. The zero value is any one secret.
//
// A field with a name in JSON is also a field of the API's requests.
type Order struct {
	// Count is how many secrets to pick. The default is 1.
	Count int `json:"count,omitempty"`
	// List holds words and phrases of your own to pick from, in the solver's alphabet. The solver is not told them.
	List *words.List `json:"-"`
	// Category is one that the deck has, or one of those in the file of List.
	Category string `json:"-"`
	// MinLength is the fewest letters, or 0 for no bound. With neither bound, a word from a dictionary has 5 to 12.
	MinLength int `json:"min_length,omitempty"`
	// MaxLength is the most letters, or 0 for no bound.
	MaxLength int `json:"max_length,omitempty"`
	// Difficulty is the level in the deck or the list. A list without levels goes by the solver's misses. The default is any.
	Difficulty Difficulty `json:"difficulty,omitempty"`
	// Hardest asks for the secrets that cost the solver most, the hardest first. It cannot go with a difficulty.
	Hardest bool `json:"hardest,omitempty"`
	// SkipMisses leaves the secrets' Misses out, so that the solver plays only if the difficulty goes by them.
	SkipMisses bool `json:"-"`
	// Rules give the solver's lives, and rule words out.
	Rules Rules `json:"-"`
	// Seed chooses among the secrets that would do, so the same one gives the same secrets. For a new choice each
	// time, pass a random one, as the API does by default.
	Seed uint64 `json:"seed,omitempty"`
}

// Check reports a fault of the order that needs no words to be seen.
func (o Order) Check() error {
	switch {
	case o.Count < 0 || o.Count > MaxCount:
		return message.Error("out_of_range", "the count must be from 1 to {limit}, not {value}", MaxCount, o.Count)
	case min(o.MinLength, o.MaxLength) < 0 || max(o.MinLength, o.MaxLength) > game.MaxPhraseLength:
		return message.Error("out_of_range", "a length must be from 1 to {limit}", game.MaxPhraseLength)
	case o.MinLength > cmp.Or(o.MaxLength, game.MaxPhraseLength):
		return message.Error("lengths_crossed", "the least length, {least}, is more than the most, {most}", o.MinLength, o.MaxLength)
	case o.Hardest && o.Difficulty != "":
		return message.Error("difficulty_and_hardest", "ask for a difficulty or for the hardest, not both")
	case !o.Difficulty.isKnown():
		return message.Error("unknown_choice", `the difficulty must be easy, normal or hard, not "{value}"`, o.Difficulty)
	}
	return nil
}

func (o Order) count() int { return cmp.Or(o.Count, 1) }

// allows reports whether a secret has the length that is asked for.
func (o Order) allows(letters int) bool {
	return o.MinLength <= letters && letters <= cmp.Or(o.MaxLength, game.MaxPhraseLength)
}

// distance says how far a secret with so many misses is from what is asked for. It is 0 for one that suits.
func (o Order) distance(misses int) int {
	if o.Hardest {
		return game.MaxLetters - misses
	}
	return o.Difficulty.distance(misses)
}

// tooFewAre is the error for an order whose difficulty only so many of the allowed secrets have.
func (o Order) tooFewAre(found, allowed int) error {
	return o.tooFew(found, fmt.Sprintf("of the %d that would do can be called %s", allowed, o.Difficulty))
}

// tooFew is the error for an order that only so many secrets meet.
func (o Order) tooFew(found int, which string) error {
	cause := message.Error("too_few_secrets", "{count} asked for, and {found} {which}", o.count(), found, which)
	return fmt.Errorf("%w: %w", ErrTooFew, cause)
}
