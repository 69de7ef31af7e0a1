package service

import (
	"cmp"
	"context"
	"time"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/words"
)

// The limits that docs/api.md states.
const (
	// MaxRequestBytes bounds a request. The longest board takes 3 KiB with every character escaped.
	MaxRequestBytes = 64 << 10
	// maxPlayBytes bounds a request to the referee instead. It holds maxGuesses messages of 500 Latin or
	// Cyrillic characters, which is the most that Twitch allows.
	maxPlayBytes = 1 << 20
	// DefaultSolvers trades memory against loading a solver again.
	DefaultSolvers = 4

	maxWaiting   = 512 // requests in each queue
	queueTimeout = 30 * time.Second
)

// Solver is what the service needs of an [ensemble.Solver].
type Solver interface {
	host.Source
	Recall(game.Board, ensemble.Call) (game.Guess, bool)
	Categories() []game.Category
	Category(text string) (game.Category, error)
	Spelling(secret string) string
	Name() string
}

// Config says what a [Service] plays with. Only Default and Load are required.
type Config struct {
	// Default answers the requests that name no language, or its own. It is never dropped.
	Default Solver
	// Load builds a solver for a built-in language on some keys. The strategy "" is its default. Calls
	// never overlap. It is injected so that a browser can fetch a list instead of linking them all.
	Load func(ctx context.Context, code string, keys game.Alphabet, strategy string) (Solver, error)

	// Strategy, Secret, Lives and Top stand for the fields that a request leaves out. Strategy is the
	// one that Default was built with. A Top of 0 gives every letter and the solver's number of words.
	Strategy string
	Secret   ensemble.Secret
	Lives    int
	Top      int
	// Prefer and Category are those that Default was built with, and so what it picks from.
	Prefer   *words.List
	Category string

	Workers int // guesses computed at once; 1 by default
	Solvers int // pairs of a language and a strategy kept beside Default; DefaultSolvers by default
	Version string
}

// Service answers requests. It is safe for concurrent use.
type Service struct {
	config  Config
	solvers *pool
	// readers read boards and pasted lists, and referee, which is quick. They have a queue of their own, so that
	// a bad request or a remembered answer never waits behind guesses.
	readers *queue
}

// New returns a service that has loaded nothing yet.
func New(config Config) *Service {
	config.Secret = cmp.Or(config.Secret, ensemble.SecretAny)
	config.Lives = cmp.Or(config.Lives, game.DefaultLives)
	config.Workers = cmp.Or(config.Workers, 1)
	config.Solvers = cmp.Or(config.Solvers, DefaultSolvers)
	return &Service{config: config, solvers: newPool(config), readers: newQueue(config.Workers, maxWaiting, queueTimeout)}
}
