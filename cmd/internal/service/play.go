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

type playRequest struct {
	settings
	answer.Rules
	SecretWord string   `json:"secret_word"`
	Reveal     string   `json:"reveal"`
	Guesses    []step   `json:"guesses"`
	Chat       []string `json:"chat"` // played after Guesses
	Prefix     string   `json:"prefix"`
	WithClue   bool     `json:"with_clue"`
	WithReview bool     `json:"with_review"`
}

// needsNoSolver keeps a referee from loading a language, until a clue or a review is due.
func (playRequest) needsNoSolver() {}

// check finds the faults that starting the game would not blame on a field.
func (r playRequest) check(c *call) error {
	g, err := game.New(c.alphabet, r.SecretWord, c.lives)
	if err != nil {
		return inField("secret_word", err)
	}
	if err := g.RevealLetters(r.Reveal); err != nil {
		return inField("reveal", err)
	}
	if length := utf8.RuneCountInString(r.Prefix); length > maxPrefixLength {
		return inField("prefix", message.Error("prefix_too_long", "the prefix has {length} characters, and the limit is {limit}", length, maxPrefixLength))
	}
	// This route's larger body is for chat. A solver remembers its lists, so they must stay as small as elsewhere.
	if len(r.Prefer) > MaxRequestBytes {
		return inField("prefer", message.Error("list_too_large", "the list is over the limit of {limit} bytes", MaxRequestBytes))
	}
	return checkCount("chat", len(r.Chat))
}

type playResult struct {
	ID      json.RawMessage `json:"id,omitempty"`
	Pattern string          `json:"pattern"`
	Wrong   string          `json:"wrong"`
	answer.Rules
	LivesLeft int    `json:"lives_left"`
	Over      bool   `json:"over"`
	Won       bool   `json:"won"`
	Spelling  string `json:"spelling,omitempty"` // once the game is over
	// Guesses and Chat have an item for each of the request's.
	Guesses []host.Move `json:"guesses"`
	Chat    []host.Move `json:"chat"`
	// Counted plays the same game again as the next request's "guesses".
	Counted []step       `json:"counted"`
	Clue    string       `json:"clue,omitempty"`
	Review  *host.Review `json:"review,omitempty"`
}

// play answers POST /api/play.
func play(ctx context.Context, c *call, request playRequest) (playResult, error) {
	if err := request.check(c); err != nil {
		return playResult{}, err
	}
	rules := host.Rules{Lives: c.lives, Given: request.Given, Reveal: request.Reveal, Exclude: request.Exclude, WrongWords: request.WrongWords}
	g, guesses, err := c.referee(ctx, request.SecretWord, rules, request.Guesses)
	if err != nil {
		return playResult{}, err
	}
	chat, err := c.playChat(ctx, g, request.Chat, request.Prefix)
	if err != nil {
		return playResult{}, err
	}
	board := g.Board()
	result := playResult{
		ID: c.id, Pattern: board.Pattern(), Wrong: answer.Wrong(board), Rules: answer.RulesOf(board),
		LivesLeft: board.LivesLeft(), Over: g.Over(), Won: g.Result().Won,
		Guesses: guesses, Chat: chat, Counted: stepsOf(g),
	}
	if g.Over() {
		result.Spelling = g.Spelling()
	}
	err = c.addClueAndReview(ctx, &result, g, request)
	return result, err
}

// playChat makes a move of each of a channel's messages.
func (c *call) playChat(ctx context.Context, g *host.Game, messages []string, prefix string) ([]host.Move, error) {
	moves := make([]host.Move, len(messages))
	if len(messages) == 0 {
		return moves, nil
	}
	err := c.read(ctx, func() error {
		for i, text := range messages {
			moves[i] = g.PlayChat(text, prefix)
		}
		return nil
	})
	return moves, err
}

// addClueAndReview adds what only a solver knows, if it is asked for. A review tells which of the solver's
// letters hit, so it waits for the end of the game.
func (c *call) addClueAndReview(ctx context.Context, result *playResult, g *host.Game, request playRequest) (err error) {
	reviewIsDue := request.WithReview && g.Over()
	if !request.WithClue && !reviewIsDue {
		return nil
	}
	c.solver, err = c.service.solvers.acquire(ctx, c.choice)
	if err != nil {
		return err
	}
	defer c.service.solvers.release(c.solver)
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
