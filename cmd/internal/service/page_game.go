package service

import (
	"cmp"
	"context"

	"github.com/hangman/hangman/host"
)

// revealMove is the move with which a player asks for a letter to be revealed.
const revealMove = "+"

// GameFields hold the moves so far, in a game whose secret is in the request.
type GameFields struct {
	Moves []string `json:"moves,omitempty"` // the moves as they were typed; "+" reveals a letter
}

func stepOf(move string) Step { return Step{text: move, reveal: move == revealMove} }

// replay starts a game and makes the moves. The view that it returns says what each move did.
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

// WatchRequest asks for the solver's next move in a game on a known word.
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

// TokenRequest describes a game in which a person guesses a token's secret. The token decides the language.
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
	p, _ := readToken(r.Token) // the method chosen has already checked the token
	return p
}

// guess gives the board after a person's moves, and the secret only once the game is over.
func guess(ctx context.Context, c *call, request TokenRequest) (View, error) {
	_, v, err := request.replay(ctx, c, request.puzzle().secret)
	return v, err
}

// ReviewRequest asks for a review of a person's finished game.
type ReviewRequest struct {
	TokenRequest
	// ClueAfter is the number of moves that the person had made when they saw the clue. Leave it out if they never saw
	// it.
	ClueAfter *int `json:"clue_after,omitempty"`
}

// review compares each of a person's moves with the solver's move on the same board.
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
	Clue string `json:"clue"` // the clue, or "" if there is none
}

// clue gives a token's own clue, or else the deck's clue for its word.
func clue(ctx context.Context, c *call, request TokenRequest) (ClueResult, error) {
	p := request.puzzle()
	text, err := c.clueFor(ctx, host.Secret{Word: c.alphabet.Fold(p.secret), Clue: p.clue})
	return ClueResult{text}, err
}

// clueFor calls [host.Setter.Clue] through the readers' queue.
func (c *call) clueFor(ctx context.Context, secret host.Secret) (string, error) {
	return read(ctx, c, func() (string, error) { return c.solver.setter.Clue(secret), nil })
}
