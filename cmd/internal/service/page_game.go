package service

import (
	"cmp"
	"context"

	"github.com/hangman/hangman/host"
)

// revealMove stands among a game's moves for a letter that the player asked to see.
const revealMove = "+"

// GameFields are the moves so far, on a secret that the service is told.
type GameFields struct {
	Moves []string `json:"moves,omitempty"` // as they were typed
}

func stepOf(move string) Step { return Step{text: move, reveal: move == revealMove} }

// replay starts a game and makes the moves. The view says what each did.
func (f GameFields) replay(ctx context.Context, c *call, secret string) (*host.Game, View, error) {
	steps := make([]Step, len(f.Moves))
	for i, move := range f.Moves {
		steps[i] = stepOf(move)
	}
	g, moves, err := c.referee(ctx, PlayRequest{SecretWord: secret, Guesses: steps})
	if err != nil {
		return nil, View{}, err
	}
	v := c.view(g.Board())
	v.Moves = moves
	if g.Over() {
		v.Secret, v.Spelling = g.Secret(), g.Spelling()
	}
	return g, v, nil
}

// WatchRequest is about the solver's game on a known word.
type WatchRequest struct {
	Settings
	GameFields
	Word string `json:"word"`
}

// watch gives one step of the solver's game: the board after the moves so far, and the next move.
func watch(ctx context.Context, c *call, request WatchRequest) (View, error) {
	g, v, err := request.replay(ctx, c, request.Word)
	if err != nil {
		return View{}, err
	}
	return c.withMove(ctx, v, g.Board())
}

// TokenRequest is about a person's game. Its language is the token's.
type TokenRequest struct {
	Settings
	GameFields
	Token string `json:"token"`
}

func (r TokenRequest) chosen() (Settings, error) {
	p, err := readToken(r.Token)
	r.Lang = p.lang
	return r.Settings, err
}

func (r TokenRequest) puzzle() puzzle {
	p, _ := readToken(r.Token) // chosen has checked it
	return p
}

// guess gives the board after a person's moves, and the secret only once the game is over.
func guess(ctx context.Context, c *call, request TokenRequest) (View, error) {
	_, v, err := request.replay(ctx, c, request.puzzle().secret)
	return v, err
}

// ReviewRequest is about a person's finished game.
type ReviewRequest struct {
	TokenRequest
	// ClueAfter is the number of moves after which the person saw the token's clue, if they did.
	ClueAfter *int `json:"clue_after,omitempty"`
}

// review sets a person's moves beside the solver's.
func review(ctx context.Context, c *call, request ReviewRequest) (host.Review, error) {
	before, shown := request.GameFields, ClueResult{}
	if after := request.ClueAfter; after != nil {
		before.Moves = before.Moves[:min(max(*after, 0), len(before.Moves))]
	}
	g, _, err := before.replay(ctx, c, request.puzzle().secret)
	if err == nil && request.ClueAfter != nil {
		shown, err = clue(ctx, c, request.TokenRequest)
	}
	if err := cmp.Or(err, checkCount("moves", len(request.Moves))); err != nil {
		return host.Review{}, err
	}
	g.ShowClue(shown.Clue)
	for _, move := range request.Moves[len(before.Moves):] {
		stepOf(move).playIn(g)
	}
	return g.Review(ctx, c)
}

// ClueResult holds the clue to a token's word.
type ClueResult struct {
	Clue string `json:"clue"` // "" if there is none
}

// clue gives a token's own clue, or else the deck's clue for its word.
func clue(ctx context.Context, c *call, request TokenRequest) (ClueResult, error) {
	p := request.puzzle()
	text, err := c.clueFor(ctx, host.Secret{Word: c.alphabet.Fold(p.secret), Clue: p.clue})
	return ClueResult{text}, err
}

// clueFor is [host.Setter.Clue], in the client's turn.
func (c *call) clueFor(ctx context.Context, secret host.Secret) (string, error) {
	return read(ctx, c, func() (string, error) { return c.solver.setter.Clue(secret), nil })
}
