package ensemble

import (
	"cmp"
	"fmt"
	"log"

	"github.com/hangman/hangman/words"
)

// Secret says what is known about whether the secret is in the word list.
type Secret string

// The kinds of secret. They matter to the ngram and hybrid strategies.
const (
	SecretAny      Secret = "any"      // it may be listed or not
	SecretListed   Secret = "listed"   // it is listed; if no listed word fits, a guess's note says so
	SecretUnlisted Secret = "unlisted" // it is not listed
)

// listedChance is the prior chance of a listed word under each kind of secret.
var listedChance = map[Secret]float64{SecretAny: 0.8, SecretListed: 1, SecretUnlisted: 0}

const (
	// DefaultMinConfidence is the share that a 2-gram needs for the fallback strategy to play it.
	DefaultMinConfidence = 0.7
	// MaxWords is the most likely words that a guess can list.
	MaxWords = 100

	defaultWords = 10
)

// Options configures a [Solver]. The zero value plays hybrid with the built-in English list.
type Options struct {
	// Strategy is one of [Names]. The default is hybrid or, with a warning, ngram if no network fits
	// the list's alphabet.
	Strategy string
	// List is the words to learn from. The default is [words.Builtin].
	List *words.List
	// HoldOut keeps the part of List that [words.List.Split] holds out from every count, so that it
	// can serve as a test set.
	HoldOut bool
	// Checkpoint is the path of the networks. The default is the shipped checkpoint that was trained
	// on List, or else the built-in English one.
	Checkpoint string
	// Secret defaults to [SecretAny].
	Secret Secret
	// MinConfidence, from 0 to 1, defaults to [DefaultMinConfidence]. At 0, fallback asks the network
	// only when no listed word has any 2-gram that fits.
	MinConfidence *float64
	// Words is how many of the likeliest words a guess lists: 10 by default, and at most [MaxWords].
	Words int
	// CacheDir is a folder that keeps compiled tables for a quicker start. By default nothing is written.
	CacheDir string
	// Warn is told when a default could not be met. By default the standard logger is.
	Warn func(string)
}

// withDefaults checks the options and fills in those left out.
func (o Options) withDefaults() (Options, error) {
	o.Secret, o.Words = cmp.Or(o.Secret, SecretAny), cmp.Or(o.Words, defaultWords)
	minConfidence := DefaultMinConfidence
	if o.MinConfidence != nil {
		minConfidence = *o.MinConfidence
	}
	o.MinConfidence = &minConfidence
	if o.Warn == nil {
		o.Warn = func(message string) { log.Print("hangman: ", message) }
	}
	var err error
	switch _, known := listedChance[o.Secret]; {
	case !known:
		err = fmt.Errorf("the kind of secret must be any, listed or unlisted, not %q", o.Secret)
	case !(minConfidence >= 0 && minConfidence <= 1):
		err = fmt.Errorf("the minimum confidence must be from 0 to 1, not %v", minConfidence)
	case o.Words < 0 || o.Words > MaxWords:
		err = fmt.Errorf("a guess can list from 1 to %d words, not %d", MaxWords, o.Words)
	case o.List == nil:
		o.List, err = words.Builtin()
	}
	return o, err
}
