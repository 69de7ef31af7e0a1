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
	// maxPlayBytes bounds a request to api/play instead. It has room for maxGuesses messages of 500 Latin or Cyrillic
	// characters, which is the longest message that Twitch allows.
	maxPlayBytes = 1 << 20
	// DefaultSolvers is the default of Config.Solvers. It trades memory against the time to load a solver again.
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
	// Default answers the requests that name no language, or that name its language. It is never evicted.
	Default Solver
	// Load builds a solver for a built-in language and an alphabet. The strategy "" means the language's default. Calls
	// never overlap. The caller supplies Load so that a browser's build need not link in every language's list.
	Load func(ctx context.Context, code string, alphabet game.Alphabet, strategy string) (Solver, error)

	// Strategy, Secret, Lives and Top are the defaults for the fields that a request leaves out. Strategy must be the
	// strategy that Default was built with. A Top of 0 gives every letter, and the solver's own number of words.
	Strategy string
	Secret   ensemble.Secret
	Lives    int
	Top      int
	// Prefer and Category are the preferred list and the category that Default was built with. A pick from Default's
	// words uses each of them unless the request gives its own.
	Prefer   *words.List
	Category string

	Workers int // guesses computed at once; 1 by default
	Solvers int // solvers kept loaded besides Default; DefaultSolvers by default
	Version string
}

// Service answers requests. It is safe for concurrent use.
type Service struct {
	config  Config
	solvers *pool
	// readers is the queue for quick work: reading boards and pasted lists, and refereeing. It is separate from the
	// queue for guesses, so that a bad request or a remembered answer never waits behind them.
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
