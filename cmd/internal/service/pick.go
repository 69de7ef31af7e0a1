package service

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
)

// orderFields say which secrets to pick.
type orderFields struct {
	Count      *int     `json:"count"`
	Difficulty string   `json:"difficulty"`
	MinLength  *int     `json:"min_length"`
	MaxLength  *int     `json:"max_length"`
	Hardest    bool     `json:"hardest"`
	Exclude    []string `json:"exclude"`
	Seed       *uint64  `json:"seed"` // nil: a random one
}

func (f orderFields) order(c *call) (host.Order, error) {
	err := cmp.Or(
		checkRange("count", f.Count, host.MaxCount),
		checkRange("min_length", f.MinLength, game.MaxPhraseLength),
		checkRange("max_length", f.MaxLength, game.MaxPhraseLength),
		checkName("difficulty", f.Difficulty, host.Difficulties()),
	)
	order := host.Order{
		Count: *cmp.Or(f.Count, new(1)), List: c.options.Prefer, Category: c.options.Category,
		MinLength: *cmp.Or(f.MinLength, new(0)), MaxLength: *cmp.Or(f.MaxLength, new(0)),
		Difficulty: host.Difficulty(f.Difficulty), Hardest: f.Hardest,
		Rules: host.Rules{Lives: c.lives, Exclude: f.Exclude}, Seed: *cmp.Or(f.Seed, new(rand.Uint64())),
	}
	if config := c.service.config; c.solver.List() == config.Default.List() {
		order.List, order.Category = cmp.Or(order.List, config.Prefer), cmp.Or(order.Category, config.Category)
	}
	return order, err
}

type pickRequest struct {
	settings
	orderFields
}

type pickResult struct {
	ID    json.RawMessage `json:"id,omitempty"`
	Words []host.Secret   `json:"words"`
	Note  string          `json:"note,omitempty"`
}

// pick answers POST /api/pick.
func pick(ctx context.Context, c *call, request pickRequest) (pickResult, error) {
	order, err := request.order(c)
	if err != nil {
		return pickResult{}, err
	}
	secrets, err := c.solver.setter.Pick(ctx, order)
	return pickResult{c.id, secrets, answer.JoinNotes(c.notes)}, blamePick(err)
}

// blamePick names the field that a pick failed for, where it can.
func blamePick(err error) error {
	switch {
	case errors.Is(err, host.ErrTooFew):
		return fieldError{"count", err}
	case errors.Is(err, ensemble.ErrCategory):
		return fieldError{"category", err}
	}
	return err
}
