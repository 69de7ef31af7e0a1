package service

import (
	"context"
	"encoding/json"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
)

// tokenResult starts a game in which a person guesses.
type tokenResult struct {
	ID    json.RawMessage `json:"id,omitempty"`
	Token string          `json:"token"`
}

func (c *call) tokenFor(secret string) tokenResult {
	return tokenResult{c.id, puzzle{c.solver.lang, secret}.token()}
}

type pickTokenRequest struct {
	pageSettings
	orderFields
}

// pickToken has the computer choose an everyday word, or one of the preferred words if there are any.
func pickToken(ctx context.Context, c *call, request pickTokenRequest) (tokenResult, error) {
	order, err := request.order(c)
	if err != nil {
		return tokenResult{}, err
	}
	order.Nearest = true
	secrets, err := c.solver.setter.Pick(ctx, order)
	if err != nil {
		return tokenResult{}, blamePick(err)
	}
	return c.tokenFor(secrets[0].Word), nil
}

type challengeRequest struct {
	pageSettings
	Word string `json:"word"`
}

// challenge hides a word that a person sets for a friend.
func challenge(_ context.Context, c *call, request challengeRequest) (tokenResult, error) {
	g, err := game.New(c.alphabet, request.Word, c.lives)
	if err != nil {
		return tokenResult{}, fieldError{"word", err} // the page shows the message to a player as it is
	}
	return c.tokenFor(g.Secret()), nil
}

// guessRequest is a person's game so far. Its language is the token's.
type guessRequest struct {
	pageSettings
	gameFields
	Token string `json:"token"`
	Hint  bool   `json:"hint"`
}

func (r guessRequest) chosen() (settings, error) {
	p, err := readToken(r.Token)
	if err != nil {
		return settings{}, err
	}
	r.Lang = p.lang
	return r.pageSettings.chosen()
}

func (r guessRequest) game(ctx context.Context, c *call) (*host.Game, error) {
	p, err := readToken(r.Token)
	if err != nil {
		return nil, err
	}
	return r.replay(ctx, c, p.secret)
}

// guess gives the board after a person's moves. It adds the solver's move only on request, and the
// secret only once the game is over.
func guess(ctx context.Context, c *call, request guessRequest) (view, error) {
	g, err := request.game(ctx, c)
	if err != nil {
		return view{}, err
	}
	over := g.Board().Over() != nil
	if request.Hint && !over {
		return c.viewWithMove(ctx, g.Board())
	}
	v := c.view(g.Board())
	if over {
		v.Secret = g.Secret()
	}
	return v, nil
}

// review sets a person's moves beside the solver's. It shows the secret, so before the end it is giving up.
func review(ctx context.Context, c *call, request guessRequest) (view, error) {
	g, err := request.game(ctx, c)
	if err != nil {
		return view{}, err
	}
	turns, err := g.Review(ctx, c)
	if err != nil {
		return view{}, err
	}
	v := c.view(g.Board())
	v.Secret, v.Review = g.Secret(), &turns
	return v, nil
}
