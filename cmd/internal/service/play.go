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

// PlayRequest holds all of a game so far, since the server keeps no state between requests.
type PlayRequest struct {
	Settings
	game.Rules
	// SecretWord is the secret word or phrase, as people write it.
	SecretWord string `json:"secret_word" jsonschema:"minLength=1"`
	// Reveal holds letters that are shown from the start, wherever they occur. A letter that the secret lacks costs no
	// life.
	Reveal string `json:"reveal,omitempty"`
	// Guesses holds the players' guesses, in order. They need no prefix. To continue a game, start with the "counted"
	// moves of the last answer.
	Guesses []Step `json:"guesses,omitempty"`
	// Chat holds a chat channel's messages, which are played after the guesses. Only a message with the prefix, such as
	// "!t" or "!guess word", can cost a life. The right word wins with or without the prefix.
	Chat []string `json:"chat,omitempty"`
	// Prefix marks a chat message as a guess. It is a sign, or a command such as "!hm". If it is left out or blank, it
	// is "!".
	Prefix string `json:"prefix,omitempty"`
	// WithClue asks for the secret's clue from the language's deck. The server then has to load that language's solver.
	WithClue bool `json:"with_clue,omitempty"`
	// WithReview asks for a review, which compares each guess with the solver's move. It has no effect until the game
	// is over.
	WithReview bool `json:"with_review,omitempty"`
}

// check validates the fields one at a time, since an error from starting the game would not name its field.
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
	// This route allows a larger body only for the sake of chat. A solver caches preferred lists, so they keep the same
	// limit as on the other routes.
	if len(listText(r.Prefer)) >= MaxRequestBytes {
		return inField("prefer", message.Error("list_too_large", "the list is over the limit of {limit} bytes", MaxRequestBytes))
	}
	return nil
}

// Played is the state of a game after the request's guesses and chat.
type Played struct {
	ID json.RawMessage `json:"id,omitempty"` // the request's id
	answer.Board
	Over bool `json:"over"`
	Won  bool `json:"won"`
	// Spelling is the secret as the request wrote it. It is given only once the game is over.
	Spelling string `json:"spelling,omitempty"`
	// Guesses says what each of the request's guesses did.
	Guesses []host.Move `json:"guesses"`
	// Chat says what each of the request's chat messages did.
	Chat []host.Move `json:"chat"`
	// Counted holds the moves that changed the game. Send them as the next request's "guesses" to continue from here.
	Counted []Step `json:"counted"`
	// Clue is the secret's clue. It is given if "with_clue" was set and the language's deck has the secret.
	Clue string `json:"clue,omitempty"`
	// Review compares each guess with the solver's move. It is given if "with_review" was set and the game is over.
	Review *host.Review `json:"review,omitempty"`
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

// addClueAndReview adds the clue and the review, if they were asked for. Both need a solver. A review shows which of
// the solver's letters hit, so it is withheld until the game is over.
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
