package service

import (
	"context"
	"encoding/json"
	"unicode/utf8"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/internal/message"
)

// maxPrefixLength leaves room for a mention of the bot and a command. It counts characters.
const maxPrefixLength = 64

// PlayRequest holds a whole game so far, since the referee keeps no state.
type PlayRequest struct {
	Settings
	game.Rules
	// SecretWord is the word or phrase, as people write it.
	SecretWord string `json:"secret_word" jsonschema:"minLength=1"`
	// Reveal holds letters of which every copy is shown at the start. One that is absent costs nothing.
	Reveal string `json:"reveal,omitempty"`
	// Guesses were meant for the game, so they need no prefix. They can be those that the last answer counted.
	Guesses []Step `json:"guesses,omitempty"`
	// Chat holds a channel's messages, which are played after the guesses. Only one such as !t or !guess word can
	// cost a life. The right word wins with or without the prefix.
	Chat []string `json:"chat,omitempty"`
	// Prefix starts a guess in chat: a sign, or a command such as !hm. If it is left out or blank, it is !.
	Prefix string `json:"prefix,omitempty"`
	// WithClue asks for the deck's clue. It loads the language's solver.
	WithClue bool `json:"with_clue,omitempty"`
	// WithReview asks for a review. It does nothing until the game is over.
	WithReview bool `json:"with_review,omitempty"`
}

// check finds the faults that starting the game would not blame on a field.
func (r PlayRequest) check(c *call) error {
	g, err := game.New(c.alphabet, r.SecretWord, c.lives)
	if err != nil {
		return inField("secret_word", err)
	}
	if err := g.RevealLetters(r.Reveal); err != nil {
		return inField("reveal", err)
	}
	if length := utf8.RuneCountInString(r.Prefix); length > maxPrefixLength {
		return inField("prefix", message.Error("prefix_too_long",
			"the prefix has {length} characters, and the limit is {limit}", length, maxPrefixLength))
	}
	// This route's larger body is for chat. A solver remembers its lists, so they must stay as small as elsewhere.
	if len(listText(r.Prefer)) >= MaxRequestBytes {
		return inField("prefer", message.Error("list_too_large", "the list is over the limit of {limit} bytes", MaxRequestBytes))
	}
	return nil
}

// Played is a game so far.
type Played struct {
	ID json.RawMessage `json:"id,omitempty"` // that of the request
	answer.Board
	Over     bool        `json:"over"`
	Won      bool        `json:"won"`
	Spelling string      `json:"spelling,omitempty"` // the secret as it was given, once the game is over
	Guesses  []host.Move `json:"guesses"`            // one for each of the request's
	Chat     []host.Move `json:"chat"`               // one for each of the request's
	// Counted holds the moves that changed the game. As the next request's guesses, they play the same game again.
	Counted []Step       `json:"counted"`
	Clue    string       `json:"clue,omitempty"`   // if it was asked for, and the deck has the secret
	Review  *host.Review `json:"review,omitempty"` // if it was asked for, once the game is over
}

// play answers POST /api/play.
func play(ctx context.Context, c *call, request PlayRequest) (Played, error) {
	if err := request.check(c); err != nil {
		return Played{}, err
	}
	g, moves, err := c.referee(ctx, request)
	if err != nil {
		return Played{}, err
	}
	result := Played{
		ID: c.id, Board: answer.BoardOf(g.Board()), Over: g.Over(), Won: g.Result().Won,
		Guesses: moves[:len(request.Guesses)], Chat: moves[len(request.Guesses):], Counted: stepsOf(g),
	}
	if g.Over() {
		result.Spelling = g.Spelling()
	}
	err = c.addClueAndReview(ctx, &result, g, request)
	return result, err
}

// addClueAndReview adds what only a solver knows, if it is asked for. A review tells which of the solver's
// letters hit, so it waits for the end of the game.
func (c *call) addClueAndReview(ctx context.Context, result *Played, g *host.Game, request PlayRequest) (err error) {
	reviewIsDue := request.WithReview && g.Over()
	if !request.WithClue && !reviewIsDue {
		return nil
	}
	c.solver, err = c.service.solvers.acquire(ctx, c.choice)
	if err != nil {
		return err
	}
	defer c.solver.users.Done()
	if request.WithClue {
		result.Clue, err = c.clueFor(ctx, host.Secret{Word: g.Secret()})
	}
	if err != nil || !reviewIsDue {
		return err
	}
	if err := c.readPrefer(ctx, request.Prefer); err != nil {
		return err
	}
	review, err := g.Review(ctx, c)
	result.Review = &review
	return err
}
