package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
)

// pageTop is the number of letters and of words that the page shows.
const pageTop = 6

// api holds the routes that ask the solver.
type api struct {
	Options
	queue *queue
}

// hint answers exactly as a line of hint --stream does.
func (a api) hint(ctx context.Context, body []byte) (answer.Answer, error) {
	return answer.Line(queued{ctx, a}, a.Solver.Alphabet(), a.Lives, 0, body)
}

// view is what the page draws. Unlike an answer, it also exists for a finished board.
// assets/api.js describes the same shape.
type view struct {
	Pattern   string         `json:"pattern"`
	Wrong     string         `json:"wrong"`
	LivesLeft int            `json:"lives_left"`
	Solved    bool           `json:"solved"`
	Answer    *answer.Answer `json:"answer,omitempty"` // nil: solved or lost
	Secret    string         `json:"secret,omitempty"` // of a watched game, as it is played
}

// boardRequest gives a board as a person typed it, or as an exact pattern.
type boardRequest struct {
	answer.Request
	Typed string `json:"typed"`
}

func (a api) board(ctx context.Context, body []byte) (view, error) {
	var request boardRequest
	if err := answer.Decode(body, &request); err != nil {
		return view{}, err
	}
	read, text := game.NewBoard, request.Pattern
	if request.Typed != "" {
		read, text = game.ParseBoard, request.Typed
	}
	board, err := read(a.Solver.Alphabet(), text, request.Wrong, a.Lives)
	if err != nil {
		return view{}, err
	}
	return a.view(ctx, board)
}

// watchRequest asks for one step of a game: the board after the guesses so far, and the next guess.
type watchRequest struct {
	Secret  string `json:"secret"`
	Guessed string `json:"guessed"`
}

func (a api) watch(ctx context.Context, body []byte) (view, error) {
	var request watchRequest
	if err := answer.Decode(body, &request); err != nil {
		return view{}, err
	}
	alphabet := a.Solver.Alphabet()
	g, err := game.New(alphabet, request.Secret, a.Lives)
	if err != nil {
		return view{}, err
	}
	for _, r := range request.Guessed {
		letter, ok := alphabet.Letter(r)
		if !ok {
			return view{}, fmt.Errorf("the guess %q is not in the alphabet", r)
		}
		if _, err := g.Guess(letter); err != nil {
			return view{}, err
		}
	}
	v, err := a.view(ctx, g.Board())
	v.Secret = g.Secret()
	return v, err
}

func (a api) view(ctx context.Context, board game.Board) (view, error) {
	v := view{Pattern: board.Pattern(), Wrong: answer.Wrong(board), LivesLeft: board.LivesLeft()}
	next, err := answer.For(queued{ctx, a}, board, pageTop)
	switch {
	case err == nil:
		v.Answer = &next
	case errors.Is(err, game.ErrSolved):
		v.Solved = true
	case !errors.Is(err, game.ErrLost):
		return view{}, err
	}
	return v, nil
}

// queued is the solver as one request sees it. Only the guess waits in the queue, so a bad request is
// refused at once and a slow client holds no worker.
type queued struct {
	ctx context.Context
	api api
}

func (q queued) Guess(board game.Board) (guess game.Guess, err error) {
	if busy := q.api.queue.do(q.ctx, func() { guess, err = q.api.Solver.Guess(board) }); busy != nil {
		return game.Guess{}, statusError{http.StatusServiceUnavailable, busy}
	}
	if err != nil {
		return game.Guess{}, statusError{http.StatusInternalServerError, err}
	}
	return guess, nil
}
