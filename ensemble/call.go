package ensemble

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/words"
)

// Secret says what is known about the secret.
type Secret = prior.Kind

// The kinds of secret. They matter to the ngram and hybrid strategies.
const (
	SecretAny      = prior.Any      // it may be listed or not
	SecretListed   = prior.Listed   // it is listed; if no listed word fits, a guess's note says so
	SecretUnlisted = prior.Unlisted // it is not listed
	SecretTricky   = prior.Tricky   // its setter wants the guesser to lose, and so favours rare letters
)

// SecretKinds returns the names of the kinds of secret.
func SecretKinds() []string {
	return []string{string(SecretAny), string(SecretListed), string(SecretUnlisted), string(SecretTricky)}
}

// MaxWords is the largest number of candidates that a guess can list.
const MaxWords = 100

// Call holds the options that can change from one guess to the next, without loading anything again. A field that is
// left out takes its value from the solver's [Options].
//
// A field with a name in JSON is also a field of the requests of the stream and the API.
type Call struct {
	// Secret says what is known about the secret.
	Secret Secret `json:"secret,omitempty"`
	// Category is the game's heading for the secret: any text, in the game's language.
	Category string `json:"category,omitempty"`
	// Clue is a definition or a riddle, in the game's language.
	Clue string `json:"clue,omitempty"`
	// Earlier holds the same setter's earlier secrets, oldest first.
	Earlier []string    `json:"earlier,omitempty"`
	Words   int         `json:"-"`
	Prefer  *words.List `json:"-"`
	// Brief leaves out what only a person reads: a guess's Parts, Fits and Note. It saves time over many games.
	Brief bool `json:"-"`
}

// or fills in the fields that were left out, from a solver's options.
func (c Call) or(defaults *Options) Call {
	c.Secret = cmp.Or(c.Secret, defaults.Secret)
	c.Category = cmp.Or(strings.TrimSpace(c.Category), strings.TrimSpace(defaults.Category))
	c.Clue = cmp.Or(strings.TrimSpace(c.Clue), strings.TrimSpace(defaults.Clue))
	if c.Earlier == nil {
		c.Earlier = defaults.Earlier
	}
	c.Words = cmp.Or(c.Words, defaults.Words)
	c.Prefer = cmp.Or(c.Prefer, defaults.Prefer)
	return c
}

// check refuses a call that a solver with this alphabet cannot answer.
func (c Call) check(alphabet game.Alphabet) error {
	switch {
	case !slices.Contains(SecretKinds(), string(c.Secret)):
		return fmt.Errorf("the kind of secret must be any, listed, unlisted or tricky, not %q", c.Secret)
	case c.Words < 0 || c.Words > MaxWords:
		return fmt.Errorf("a guess can list from 1 to %d words, not %d", MaxWords, c.Words)
	case c.Prefer != nil && !c.Prefer.Alphabet().Equal(alphabet):
		return fmt.Errorf("the preferred words' alphabet is %q, and the list's is %q: read them with words.Options.Alphabet", c.Prefer.Alphabet(), alphabet)
	}
	return c.told().Check()
}

func (c Call) told() language.Told { return language.Told{Category: c.Category, Clue: c.Clue} }
