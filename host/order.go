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
	// MaxCount is the most secrets that one pick returns.
	MaxCount = 1000
	// MaxPlayed is the most secrets that the solver plays in one pick, when it searches for a difficulty or for the
	// hardest. It plays the most promising first.
	MaxPlayed = 3000
)

// ErrTooFew is wrapped in the error for an order that asks for more secrets than exist.
var ErrTooFew = errors.New("too few secrets")

// Order says which secrets to pick. The zero value is any one secret.
//
// Each field that has a JSON name is also a field of the HTTP API's requests.
type Order struct {
	// Count is how many secrets to pick. The default is 1.
	Count int `json:"count,omitempty"`
	// List holds words and phrases of your own to pick from, in the solver's alphabet. The solver is not told them.
	List *words.List `json:"-"`
	// Category limits the secrets to one category of the deck, or of the file that List was read from.
	Category string `json:"-"`
	// MinLength is the fewest letters, or 0 for no bound. If neither bound is set, a word from a list as large as a
	// dictionary has 5 to 12 letters.
	MinLength int `json:"min_length,omitempty"`
	// MaxLength is the most letters, or 0 for no bound.
	MaxLength int `json:"max_length,omitempty"`
	// Difficulty is the secrets' level in the deck or the list. In a list without levels, the solver's misses decide
	// it. The default is any difficulty.
	Difficulty Difficulty `json:"difficulty,omitempty"`
	// Hardest asks for the secrets on which the solver misses most, the hardest first. It cannot be combined with a
	// difficulty.
	Hardest bool `json:"hardest,omitempty"`
	// SkipMisses saves the time of counting each secret's Misses. The solver then plays only if Difficulty or Hardest
	// needs the misses.
	SkipMisses bool `json:"-"`
	// Rules give the solver's lives, and rule words out.
	Rules Rules `json:"-"`
	// Seed chooses among the suitable secrets, so the same seed gives the same secrets. For a new choice each time,
	// pass a random seed, as the API does by default.
	Seed uint64 `json:"seed,omitempty"`
}

// Check reports the faults of an order that can be found without looking at any words.
func (o Order) Check() error {
	switch {
	case o.Count < 0 || o.Count > MaxCount:
		return message.Error("out_of_range", "the count must be from 1 to {limit}, not {value}", MaxCount, o.Count)
	case min(o.MinLength, o.MaxLength) < 0 || max(o.MinLength, o.MaxLength) > game.MaxPhraseLength:
		return message.Error("out_of_range", "a length must be from 1 to {limit}", game.MaxPhraseLength)
	case o.MinLength > cmp.Or(o.MaxLength, game.MaxPhraseLength):
		return message.Error("lengths_crossed", "the minimum length, {least}, is above the maximum, {most}", o.MinLength, o.MaxLength)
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

// distance returns how far a secret on which the solver makes these misses is from what the order asks for. It is 0
// for a secret that suits the order.
func (o Order) distance(misses int) int {
	if o.Hardest {
		return game.MaxLetters - misses
	}
	return o.Difficulty.distance(misses)
}

// tooFewAre returns the error for too few secrets of the order's difficulty. Its arguments count the secrets that have
// the difficulty, and the secrets that the order otherwise allows.
func (o Order) tooFewAre(found, allowed int) error {
	return o.tooFew(found, fmt.Sprintf("at the level %s, among the %d secrets that suit", o.Difficulty, allowed))
}

// tooFew returns the error for an order that too few secrets meet. The argument which describes the secrets that were
// found, such as "to choose from".
func (o Order) tooFew(found int, which string) error {
	cause := message.Error("too_few_secrets", "you asked for {count}, but the pick found {found} {which}", o.count(), found, which)
	return fmt.Errorf("%w: %w", ErrTooFew, cause)
}
