package service

import (
	"context"
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
)

// TokenResult holds a token, which encodes a secret for a person to guess.
type TokenResult struct {
	Token string `json:"token"`
}

// puzzleFor makes a secret's puzzle. It keeps the spelling that people write, unless the alphabet would fold that
// spelling to a different secret.
func (c *call) puzzleFor(secret host.Secret) puzzle {
	written := secret.Shown()
	if c.alphabet.Fold(written) != secret.Word {
		written = secret.Word
	}
	return puzzle{c.lang, written, secret.Clue}
}

// PickTokenRequest asks for a word to guess.
type PickTokenRequest struct {
	Settings
	OrderFields
	Dealt []string `json:"dealt,omitempty"` // the tokens of the last games, oldest first
}

// pickToken has the computer choose a word of the deck, or one of the preferred words if there are any.
func pickToken(ctx context.Context, c *call, request PickTokenRequest) (TokenResult, error) {
	order, err := request.order(c)
	if err != nil {
		return TokenResult{}, err
	}
	var earlier []host.Secret
	for _, token := range request.Dealt {
		p, _ := readToken(token) // a damaged token matches no word, which does no harm
		earlier = append(earlier, host.Secret{Word: c.alphabet.Fold(p.secret), Clue: p.clue})
	}
	secret, err := c.solver.setter.Deal(ctx, order, earlier)
	if err != nil {
		return TokenResult{}, blamePick(err)
	}
	secret.Clue = c.solver.setter.Clue(secret)
	return TokenResult{c.puzzleFor(secret).token()}, nil
}

// ChallengeRequest holds a word that a person sets.
type ChallengeRequest struct {
	Settings
	Word string `json:"word"`
}

// challenge returns the token for a word that a person sets for a friend.
func challenge(_ context.Context, c *call, request ChallengeRequest) (TokenResult, error) {
	g, err := game.New(c.alphabet, request.Word, c.lives)
	if err != nil {
		return TokenResult{}, inField("word", err)
	}
	secret := host.Secret{Word: g.Secret(), Spelling: strings.Join(strings.Fields(request.Word), " ")}
	return TokenResult{c.puzzleFor(secret).token()}, nil
}
