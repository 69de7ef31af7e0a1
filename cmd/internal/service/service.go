package service

import (
	"cmp"
	"context"
	"fmt"
	"sync"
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
	config     Config
	solvers    *pool
	categories func() []game.Category // of the default solver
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
	return &Service{
		config:     config,
		solvers:    newPool(config, newQueue(config.Workers, maxWaiting, queueTimeout)),
		categories: sync.OnceValue(func() []game.Category { return defaultCategories(config.Default) }),
		readers:    newQueue(config.Workers, maxWaiting, queueTimeout),
	}
}

// The routes of the public API.
const (
	RouteHint = "api/hint"
	RoutePick = "api/pick"
	RoutePlay = "api/play"
	RouteInfo = "api/info"
)

// handler answers the body of a request.
type handler func(s *Service, ctx context.Context, body []byte) Reply

var routes = map[string]handler{
	RouteHint:        route(hint),
	RoutePick:        route(pick),
	RoutePlay:        route(play),
	RouteInfo:        func(s *Service, _ context.Context, _ []byte) Reply { return encode(StatusOK, s.Info()) },
	"page/board":     route(viewBoard),
	"page/watch":     route(watch),
	"page/pick":      route(pickToken),
	"page/challenge": route(challenge),
	"page/class":     route(class),
	"page/clue":      route(clue),
	"page/guess":     route(guess),
	"page/review":    route(review),
}

// MaxBytes returns the size of the largest request that a route takes.
func MaxBytes(route string) int {
	if route == RoutePlay {
		return maxPlayBytes
	}
	return MaxRequestBytes
}

// Call answers one request. When ctx ends, so does the request's wait or guess.
func (s *Service) Call(ctx context.Context, route string, body []byte) (reply Reply) {
	defer func() {
		if cause := recover(); cause != nil {
			reply = Refuse(StatusFailed, body, fmt.Errorf("internal error: %v", cause))
		}
	}()
	respond, found := routes[route]
	switch {
	case !found:
		return Refuse(StatusNoRoute, body, fmt.Errorf("there is no route %q", route))
	case len(body) > MaxBytes(route):
		return Refuse(StatusTooLarge, body, fmt.Errorf("the request is over the limit of %d bytes", MaxBytes(route)))
	}
	return respond(s, ctx, body)
}

// request is the decoded body of a route.
type request interface {
	// chosen returns the request's settings.
	chosen() (settings, error)
}

// solverless is a request that the rules alone can answer, or whose route loads a solver only when it needs one.
type solverless interface{ needsNoSolver() }

// route makes a handler that decodes a request, and answers it with the solver that it chooses.
func route[Request request, Result any](respond func(context.Context, *call, Request) (Result, error)) handler {
	return func(s *Service, ctx context.Context, body []byte) Reply {
		var request Request
		if err := decode(body, &request); err != nil {
			return failed(body, err)
		}
		chosen, err := request.chosen()
		if err != nil {
			return failed(body, err)
		}
		c, err := s.begin(chosen, len(body))
		if err != nil {
			return failed(body, err)
		}
		if _, unaided := any(request).(solverless); !unaided {
			if c.solver, err = s.solvers.acquire(ctx, c.choice); err != nil {
				return failed(body, err)
			}
			defer s.solvers.release(c.solver)
			if err := c.readPrefer(ctx, chosen.Prefer); err != nil {
				return failed(body, err)
			}
		}
		result, err := respond(ctx, c, request)
		if err != nil {
			return failed(body, err)
		}
		return encode(StatusOK, result)
	}
}
