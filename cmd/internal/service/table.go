package service

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// table is what one request is played with: its solver, and its settings with the defaults filled in.
type table struct {
	player  *resident
	workers *queue
	id      json.RawMessage
	lives   int
	top     int
	call    ensemble.Call
}

// setTable checks a request's settings and acquires its player, which the caller must release.
func (s *Service) setTable(ctx context.Context, chosen settings) (*table, error) {
	if err := chosen.check(); err != nil {
		return nil, err
	}
	t := &table{workers: s.workers, lives: *cmp.Or(chosen.Lives, &s.config.Lives), top: *cmp.Or(chosen.Top, &s.config.Top)}
	t.call = ensemble.Call{Secret: cmp.Or(ensemble.Secret(chosen.Secret), s.config.Secret), Words: t.top}
	if isID(chosen.ID) {
		t.id = chosen.ID
	}
	lang, err := chosen.language(s.config.Default.List.Language())
	if err != nil {
		return nil, err
	}
	t.player, err = s.players.acquire(ctx, choice{lang, cmp.Or(chosen.Strategy, s.config.Strategy)})
	return t, err
}

func (t *table) alphabet() game.Alphabet { return t.player.List.Alphabet() }

// readPrefer reads pasted words in any format of a word list. It returns nil if there are none.
func (t *table) readPrefer(text string) (*words.List, error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	if list, ok := t.player.prefers.Get(text); ok {
		return list, nil
	}
	list, err := words.Read(strings.NewReader(text), "the preferred words", words.Options{Alphabet: t.alphabet()})
	if err != nil {
		return nil, inField("prefer", err)
	}
	t.player.prefers.Add(text, list)
	return list, nil
}

// guess asks the solver. Only this waits for a worker, so a bad request is refused at once and a slow
// client holds none.
func (t *table) guess(ctx context.Context, board game.Board) (guess game.Guess, err error) {
	busy := t.workers.do(ctx, func() { guess, err = t.player.Solver.GuessContext(ctx, board, t.call) })
	switch {
	case busy != nil:
		return game.Guess{}, busy
	case err != nil && ctx.Err() != nil:
		return game.Guess{}, statusError{StatusBusy, err}
	case err != nil:
		return game.Guess{}, statusError{StatusFailed, err}
	}
	return guess, nil
}

// answer explains the solver's move. A finished board is an error, as [game.Board.Over] gives it.
func (t *table) answer(ctx context.Context, board game.Board) (answer.Answer, error) {
	if err := board.Over(); err != nil {
		return answer.Answer{}, err
	}
	guess, err := t.guess(ctx, board)
	if err != nil {
		return answer.Answer{}, err
	}
	return answer.New(board, guess, t.top), nil
}
