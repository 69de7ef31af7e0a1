package service

import (
	"context"
	"encoding/json"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
)

// maxGuesses is the most messages in one game. A client with more can drop those that did not count.
const maxGuesses = 1000

type playRequest struct {
	settings
	answer.Rules
	SecretWord string   `json:"secret_word"`
	Guesses    []string `json:"guesses"`
}

// needsNoSolver keeps a referee from loading a language.
func (playRequest) needsNoSolver() {}

type playResult struct {
	ID      json.RawMessage `json:"id,omitempty"`
	Pattern string          `json:"pattern"`
	Wrong   string          `json:"wrong"`
	answer.Rules
	LivesLeft int  `json:"lives_left"`
	Over      bool `json:"over"`
	Won       bool `json:"won"`
	// Guesses has an item for each of the request's.
	Guesses []host.Move `json:"guesses"`
}

// play answers POST /api/play.
func play(ctx context.Context, c *call, request playRequest) (playResult, error) {
	if _, err := game.New(c.alphabet, request.SecretWord, c.lives); err != nil {
		return playResult{}, inField("secret_word", err)
	}
	g, moves, err := c.referee(ctx, request.SecretWord, request.Rules, request.Guesses, (*host.Game).Play)
	if err != nil {
		return playResult{}, err
	}
	board := g.Board()
	return playResult{c.id, board.Pattern(), answer.Wrong(board), answer.RulesOf(board), board.LivesLeft(), g.Over(), g.Result().Won, moves}, nil
}

// referee starts a game, and makes a move of each guess.
func (c *call) referee(ctx context.Context, secret string, rules answer.Rules, guesses []string, move func(*host.Game, string) host.Move) (g *host.Game, moves []host.Move, err error) {
	if len(guesses) > maxGuesses {
		return nil, nil, badField("guesses", "has %d items, and the limit is %d: leave out those that did not count", len(guesses), maxGuesses)
	}
	err = c.read(ctx, func() (err error) {
		g, err = host.NewGame(c.alphabet, secret, host.Rules{Lives: c.lives, Given: rules.Given, Exclude: rules.Exclude, WrongWords: rules.WrongWords})
		moves = make([]host.Move, len(guesses))
		for i := 0; err == nil && i < len(guesses); i++ {
			moves[i] = move(g, guesses[i])
		}
		return err
	})
	return g, moves, err
}
