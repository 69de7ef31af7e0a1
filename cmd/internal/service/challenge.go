package service

import (
	"context"
	"encoding/json"
	"math/rand/v2"

	"github.com/hangman/hangman/cmd/internal/setter"
	"github.com/hangman/hangman/game"
)

// tokenResult starts a game in which a person guesses.
type tokenResult struct {
	ID    json.RawMessage `json:"id,omitempty"`
	Token string          `json:"token"`
}

func (t *table) tokenFor(secret string) tokenResult {
	return tokenResult{t.id, puzzle{t.player.lang, secret}.token()}
}

type pickRequest struct {
	pageSettings
	Difficulty string  `json:"difficulty"`
	Seed       *uint64 `json:"seed"` // nil: a random one
}

// pick has the computer choose an everyday word, or one of the preferred words if there are any.
func pick(ctx context.Context, t *table, request pickRequest) (tokenResult, error) {
	difficulty, err := setter.ParseDifficulty(request.Difficulty)
	if err != nil {
		return tokenResult{}, inField("difficulty", err)
	}
	seed := rand.Uint64()
	if request.Seed != nil {
		seed = *request.Seed
	}
	picker, err := t.setter()
	if err != nil {
		return tokenResult{}, err
	}
	secret, err := picker.Pick(ctx, t.guess, difficulty, seed)
	if err != nil {
		return tokenResult{}, err
	}
	return t.tokenFor(secret), nil
}

func (t *table) setter() (*setter.Setter, error) {
	if t.call.Prefer != nil {
		return setter.New(t.call.Prefer)
	}
	return t.player.setter()
}

type challengeRequest struct {
	pageSettings
	Word string `json:"word"`
}

// challenge hides a word that a person sets for a friend.
func challenge(_ context.Context, t *table, request challengeRequest) (tokenResult, error) {
	g, err := game.New(t.alphabet(), request.Word, t.lives)
	if err != nil {
		return tokenResult{}, fieldError{"word", err} // the page shows the message to a player as it is
	}
	return t.tokenFor(g.Secret()), nil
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

func (r guessRequest) game(t *table) (*setter.Game, error) {
	p, err := readToken(r.Token)
	if err != nil {
		return nil, err
	}
	return r.replay(t, p.secret)
}

// guess gives the board after a person's moves. It adds the solver's move only on request, and the
// secret only once the game is over.
func guess(ctx context.Context, t *table, request guessRequest) (view, error) {
	g, err := request.game(t)
	if err != nil {
		return view{}, err
	}
	over := g.Board().Over() != nil
	if request.Hint && !over {
		return t.viewWithMove(ctx, g.Board())
	}
	v := t.view(g.Board())
	if over {
		v.Secret = g.Secret()
	}
	return v, nil
}

// review sets a person's moves beside the solver's. It shows the secret, so before the end it is giving up.
func review(ctx context.Context, t *table, request guessRequest) (view, error) {
	g, err := request.game(t)
	if err != nil {
		return view{}, err
	}
	turns, err := g.Review(ctx, t.guess)
	if err != nil {
		return view{}, err
	}
	v := t.view(g.Board())
	v.Secret, v.Review = g.Secret(), &turns
	return v, nil
}
