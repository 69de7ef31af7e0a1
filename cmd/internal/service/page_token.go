package service

import (
	"cmp"
	"context"
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
)

// tokenResult starts a game in which a person guesses.
type tokenResult struct {
	Token string `json:"token"`
}

// tokenFor hides a secret as people write it, unless the alphabet would play that as another.
func (c *call) tokenFor(secret host.Secret) string {
	written := secret.Shown()
	if c.alphabet.Fold(written) != secret.Word {
		written = secret.Word
	}
	return puzzle{c.choice.lang, written, cmp.Or(secret.Clue, secret.Category)}.token()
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
	return tokenResult{c.tokenFor(secrets[0])}, nil
}

type challengeRequest struct {
	pageSettings
	Word string `json:"word"`
}

func (challengeRequest) needsNoSolver() {}

// challenge hides a word that a person sets for a friend.
func challenge(_ context.Context, c *call, request challengeRequest) (tokenResult, error) {
	g, err := game.New(c.alphabet, request.Word, c.lives)
	if err != nil {
		return tokenResult{}, fieldError{"word", err} // the page shows the message to a player as it is
	}
	return tokenResult{c.tokenFor(host.Secret{Word: g.Secret(), Spelling: strings.Join(strings.Fields(request.Word), " ")})}, nil
}
