package service

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
)

// The limits that docs/api.md states.
const (
	// MaxRequestBytes bounds a request. The longest board takes 3 KiB with every character escaped.
	MaxRequestBytes = 64 << 10
	// DefaultSolvers trades memory against loading a solver again.
	DefaultSolvers = 4

	maxWaiting   = 512 // requests queued for a worker, and as many for a load
	queueTimeout = 30 * time.Second
)

// Config says what a [Service] plays with. Only Default and Load are required.
type Config struct {
	// Default answers the requests that name no language, or its own. It is never dropped.
	Default Player
	// Load builds a player for a built-in language. The strategy "" is that language's default. Calls
	// never overlap. It is injected so that a browser can fetch a list instead of linking them all.
	Load func(ctx context.Context, code, strategy string) (Player, error)

	// Strategy, Secret, Lives and Top stand for the fields that a request leaves out. Strategy is the
	// one that Default was built with. A Top of 0 gives every letter and the solver's number of words.
	Strategy string
	Secret   ensemble.Secret
	Lives    int
	Top      int

	Workers int // guesses computed at once; 1 by default
	Solvers int // pairs of a language and a strategy kept beside Default; DefaultSolvers by default
	Version string
}

// Service answers requests. It is safe for concurrent use.
type Service struct {
	config  Config
	players *pool
	workers *queue
}

// New returns a service that has loaded nothing yet.
func New(config Config) *Service {
	config.Secret = cmp.Or(config.Secret, ensemble.SecretAny)
	config.Lives = cmp.Or(config.Lives, game.DefaultLives)
	config.Workers = cmp.Or(config.Workers, 1)
	config.Solvers = cmp.Or(config.Solvers, DefaultSolvers)
	return &Service{config, newPool(config), newQueue(config.Workers, maxWaiting, queueTimeout)}
}

// The routes of the public API.
const (
	RouteHint = "api/hint"
	RouteInfo = "api/info"
)

// handler answers the body of a request.
type handler func(s *Service, ctx context.Context, body []byte) Reply

var routes = map[string]handler{
	RouteHint:        route(hint),
	RouteInfo:        func(s *Service, _ context.Context, _ []byte) Reply { return encode(StatusOK, s.Info()) },
	"page/board":     route(viewBoard),
	"page/watch":     route(watch),
	"page/pick":      route(pick),
	"page/challenge": route(challenge),
	"page/guess":     route(guess),
	"page/review":    route(review),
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
	case len(body) > MaxRequestBytes:
		return Refuse(StatusTooLarge, body, fmt.Errorf("the request is over the limit of %d bytes", MaxRequestBytes))
	}
	return respond(s, ctx, body)
}

// request is the decoded body of a route that needs a solver.
type request interface {
	// chosen returns the request's settings.
	chosen() (settings, error)
}

// route makes a handler that decodes a request, and answers it with the solver that it chooses.
func route[Request request, Result any](respond func(context.Context, *table, Request) (Result, error)) handler {
	return func(s *Service, ctx context.Context, body []byte) Reply {
		var request Request
		if err := decode(body, &request); err != nil {
			return failed(body, err)
		}
		chosen, err := request.chosen()
		if err != nil {
			return failed(body, err)
		}
		t, err := s.setTable(ctx, chosen)
		if err != nil {
			return failed(body, err)
		}
		defer s.players.release(t.player)
		t.call.Prefer, err = t.readPrefer(chosen.prefer)
		if err != nil {
			return failed(body, err)
		}
		result, err := respond(ctx, t, request)
		if err != nil {
			return failed(body, err)
		}
		return encode(StatusOK, result)
	}
}
