package service

import (
	"context"
	"fmt"
	"reflect"

	"github.com/hangman/hangman/internal/message"
)

// The routes of the public API.
const (
	RouteHint = "api/hint"
	RoutePick = "api/pick"
	RoutePlay = "api/play"
)

// Route answers one type of request. The OpenAPI description and the page's TypeScript types are generated from its
// Request and Result.
type Route struct {
	Request, Result reflect.Type
	respond         func(ctx context.Context, s *Service, body []byte) (any, error)
}

// Routes holds every route by its path.
var Routes = map[string]Route{
	RouteHint:        route(hint, withSolver),
	RoutePick:        route(pick, withSolver),
	RoutePlay:        route(play, rulesOnly), // loads a solver itself for a clue or a review
	"page/board":     route(viewBoard, withSolver),
	"page/watch":     route(watch, withSolver),
	"page/pick":      route(pickToken, withSolver),
	"page/challenge": route(challenge, rulesOnly),
	"page/class":     route(class, withSolver),
	"page/list":      route(openList, rulesOnly),
	"page/clue":      route(clue, withSolver),
	"page/guess":     route(guess, rulesOnly),
	"page/review":    route(review, withSolver),
}

// withSolver and rulesOnly say whether a route starts by loading the request's solver.
const withSolver, rulesOnly = true, false

// MaxBytes returns the size of the largest request that a route takes.
func MaxBytes(path string) int {
	if path == RoutePlay {
		return maxPlayBytes
	}
	return MaxRequestBytes
}

// Call answers one JSON request to the route at path. If ctx ends, the request stops, whether it is waiting or its
// guess is being computed.
func (s *Service) Call(ctx context.Context, path string, body []byte) (reply Reply) {
	defer func() {
		if cause := recover(); cause != nil {
			reply = Refuse(StatusFailed, body, fmt.Errorf("internal error: %v", cause))
		}
	}()
	route, found := Routes[path]
	switch {
	case !found:
		return Refuse(StatusNoRoute, body, message.Error("no_route", `there is no route "{route}"`, message.Short(path)))
	case len(body) > MaxBytes(path):
		return Refuse(StatusTooLarge, body, message.Error("request_too_large", "the request is over the limit of {limit} bytes", MaxBytes(path)))
	}
	result, err := route.respond(ctx, s, body)
	if err != nil {
		return Refuse(StatusOf(err), body, err)
	}
	return encode(StatusOK, result)
}

// request is the decoded body of a route.
type request interface {
	// chosen returns the request's settings.
	chosen() (Settings, error)
}

// defaulted is a request with fields whose defaults are not their zero values.
type defaulted interface{ setDefaults() }

// handler answers one type of request.
type handler[Request request, Result any] func(context.Context, *call, Request) (Result, error)

func route[Request request, Result any](respond handler[Request, Result], needsSolver bool) Route {
	decodeAndPerform := func(ctx context.Context, s *Service, body []byte) (any, error) {
		var request Request
		if r, hasDefaults := any(&request).(defaulted); hasDefaults {
			r.setDefaults()
		}
		if err := decode(body, &request); err != nil {
			return nil, err
		}
		return perform(ctx, s, request, len(body), respond, needsSolver)
	}
	return Route{reflect.TypeFor[Request](), reflect.TypeFor[Result](), decodeAndPerform}
}

// perform answers a request with the solver that the request chooses. The size is the request's, in bytes: a client's
// smaller requests are read first.
func perform[Request request, Result any](
	ctx context.Context, s *Service, request Request, size int, respond handler[Request, Result], needsSolver bool,
) (result Result, err error) {
	chosen, err := request.chosen()
	if err != nil {
		return result, err
	}
	c, err := s.begin(chosen, size)
	if err != nil {
		return result, err
	}
	if needsSolver {
		if c.solver, err = s.solvers.acquire(ctx, c.choice); err != nil {
			return result, err
		}
		defer c.solver.users.Done()
		if err := c.readPrefer(ctx, chosen.Prefer); err != nil {
			return result, err
		}
	}
	if result, err = respond(ctx, c, request); err != nil {
		return result, notedError{c.notes, err}
	}
	return result, nil
}
