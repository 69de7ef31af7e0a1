package service

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/host"
)

// OrderFields say which secrets to pick.
type OrderFields struct {
	host.Order
	// Exclude holds words and phrases not to pick.
	Exclude []string `json:"exclude,omitempty"`
}

func (f *OrderFields) setDefaults() { f.Count, f.Seed = 1, rand.Uint64() }

// order checks the fields, and completes them with the request's settings.
func (f OrderFields) order(c *call) (host.Order, error) {
	err := cmp.Or(
		checkRange("count", &f.Count),
		checkRange("min_length", &f.MinLength),
		checkRange("max_length", &f.MaxLength),
		checkChoice("difficulty", string(f.Difficulty)),
	)
	order := f.Order
	order.List, order.Category = c.options.Prefer, c.options.Category
	order.Rules = host.Rules{Lives: c.lives, Exclude: f.Exclude}
	if config := c.service.config; c.solver.List() == config.Default.List() {
		order.List, order.Category = cmp.Or(order.List, config.Prefer), cmp.Or(order.Category, config.Category)
	}
	return order, err
}

// PickRequest asks for one or more secrets, with no two the same.
type PickRequest struct {
	Settings
	OrderFields
}

// Picked holds the secrets that were picked.
type Picked struct {
	ID    json.RawMessage `json:"id,omitempty"` // the request's id
	Words []host.Secret   `json:"words"`
	Noted
}

// Pick answers a request as the route api/pick does, except that it uses the seed as given, even if that is 0.
func (s *Service) Pick(ctx context.Context, request PickRequest) (Picked, error) {
	return perform(ctx, s, request, 0, pick, withSolver)
}

func pick(ctx context.Context, c *call, request PickRequest) (Picked, error) {
	order, err := request.order(c)
	if err != nil {
		return Picked{}, err
	}
	secrets, err := c.solver.setter.Pick(ctx, order)
	return Picked{c.id, secrets, noted(c.notes)}, blamePick(err)
}

// blamePick attaches the field that made a pick fail to the error, if that field is known.
func blamePick(err error) error {
	switch {
	case errors.Is(err, host.ErrTooFew):
		return blame("count", err)
	case errors.Is(err, ensemble.ErrCategory):
		return blame("category", err)
	}
	return err
}
