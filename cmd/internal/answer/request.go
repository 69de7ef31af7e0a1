package answer

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/hangman/hangman/game"
)

// Request is one question of the stream or the HTTP API.
type Request struct {
	Pattern string `json:"pattern"`
	Wrong   string `json:"wrong"`
}

// Failure takes the place of an [Answer] when there is none.
type Failure struct {
	Error string `json:"error"`
}

// Line answers one JSON [Request]. Its pattern is exact: _ is the only blank.
func Line(strategy game.Strategy, alphabet game.Alphabet, lives, top int, line []byte) (Answer, error) {
	var request Request
	if err := Decode(line, &request); err != nil {
		return Answer{}, err
	}
	board, err := game.NewBoard(alphabet, request.Pattern, request.Wrong, lives)
	if err != nil {
		return Answer{}, err
	}
	return For(strategy, board, top)
}

// For asks the strategy about a board. A finished board is an error, as [game.Board.Over] gives it.
func For(strategy game.Strategy, board game.Board, top int) (Answer, error) {
	if err := board.Over(); err != nil {
		return Answer{}, err
	}
	guess, err := strategy.Guess(board)
	if err != nil {
		return Answer{}, err
	}
	return New(board, guess, top), nil
}

// Decode reads one JSON object into a struct of strings, with errors that name no Go types. It refuses
// unknown fields, because ignoring a misspelt "wrong" would answer for another board in silence.
func Decode[T any](data []byte, request *T) error {
	// Windows PowerShell starts what it pipes with a byte order mark.
	data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff")))
	if !bytes.HasPrefix(data, []byte("{")) {
		return errors.New("the request is not a JSON object")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(request)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("the field %q must be a string", mismatch.Field)
	}
	if err != nil {
		return fmt.Errorf("cannot read the request's JSON: %s", strings.TrimPrefix(err.Error(), "json: "))
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return errors.New("the request goes on after its JSON object")
	}
	return nil
}
