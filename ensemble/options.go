package ensemble

import (
	"cmp"
	"errors"
	"fmt"
	"log"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/words"
)

const (
	// DefaultMinConfidence is the share of the possible 2-grams at a blank that one 2-gram needs for the fallback
	// strategy to play it.
	DefaultMinConfidence = 0.7

	defaultWords = 10
)

// Options configures a [Solver]. The zero value plays hybrid with the built-in English list.
type Options struct {
	// Strategy is one of [Names]. The default is hybrid. It is ngram for a built-in language other than
	// English, unless networks are given, and also, with a warning, if no network fits the list's alphabet.
	Strategy string
	// List is the words to learn from. The default is [words.Builtin].
	List *words.List
	// HoldOut makes the solver learn without the words that [words.List.Split] holds out of List, so that they can
	// serve as a test set.
	HoldOut bool
	// Checkpoint is the path of the networks. The default is the shipped checkpoint that was trained
	// on List, or else the built-in English one.
	Checkpoint string
	// Networks is a checkpoint that is already in memory, as from [checkpoints.Decode], in place of Checkpoint.
	Networks *checkpoints.Checkpoint
	// Category is the game's heading for the secret, and Clue a definition or a riddle. Each is any text in List's
	// language, of at most [MaxCategoryLength] and [MaxClueLength] characters.
	Category, Clue string
	// Earlier holds up to [MaxEarlier] of the same setter's earlier secrets, oldest first. The solver learns from them
	// the theme, how hard the words are, and whether they repeat.
	Earlier []string
	// Prefer holds likely words and phrases, such as this week's spelling list, in List's alphabet. The rest of List
	// stays possible.
	Prefer *words.List
	// ShowOffensive shows offensive words in guesses. By default they are masked, unless they are
	// entries of your own List or of Prefer.
	ShowOffensive bool
	// Secret defaults to [SecretAny].
	Secret Secret
	// MinConfidence, from 0 to 1, defaults to [DefaultMinConfidence]. At 0, fallback asks the network
	// only when no listed word has any 2-gram that fits.
	MinConfidence *float64
	// Words is how many of the likeliest words a guess lists: 10 by default, and at most [MaxWords].
	Words int
	// CacheDir is a folder that keeps compiled tables for a quicker start. By default nothing is written.
	CacheDir string
	// Warn receives warnings, as when the default strategy cannot be played or a checkpoint is unfinished. By default
	// they go to the standard logger.
	Warn func(string)
}

// withDefaults checks the options and fills in those left out.
func (o Options) withDefaults() (Options, error) {
	o.Secret, o.Words = cmp.Or(o.Secret, SecretAny), cmp.Or(o.Words, defaultWords)
	minConfidence := *cmp.Or(o.MinConfidence, new(DefaultMinConfidence))
	o.MinConfidence = &minConfidence
	if o.Warn == nil {
		o.Warn = func(message string) { log.Print("hangman: ", message) }
	}
	if !(minConfidence >= 0 && minConfidence <= 1) {
		return o, fmt.Errorf("the minimum confidence must be from 0 to 1, not %v", minConfidence)
	}
	if o.Checkpoint != "" && o.Networks != nil {
		return o, errors.New("give the networks as Checkpoint or as Networks, not both")
	}
	if o.List == nil {
		var err error
		if o.List, err = words.Builtin(); err != nil {
			return o, err
		}
	}
	return o, Call{}.or(&o).check(o.List.Alphabet())
}

// bringsNetworks reports whether the options name a checkpoint of their own.
func (o Options) bringsNetworks() bool { return o.Checkpoint != "" || o.Networks != nil }
