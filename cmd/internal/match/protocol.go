package match

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/simgames"
)

// defaultStage is the stage of a move whose answer names none.
const defaultStage = "solver"

// request is all that a program is told. It is made from a board, which holds no secret.
type request struct {
	Pattern string `json:"pattern"`
	Wrong   string `json:"wrong"`
	Lives   int    `json:"lives,omitempty"`
	Given   string `json:"given,omitempty"`
	Told
}

func newRequest(board game.Board, told Told) request {
	r := request{Pattern: board.Pattern(), Wrong: answer.Wrong(board), Given: board.Rules().Given, Told: told}
	if board.Lives() != game.DefaultLives {
		r.Lives = board.Lives()
	}
	return r
}

// reply is the part of an answer that statistics use. Only the letter is needed.
type reply struct {
	Letter  string `json:"letter"`
	Letters []struct {
		Letter string   `json:"letter"`
		Chance *float64 `json:"chance"`
	} `json:"letters"`
	Stage     string   `json:"stage"`
	WinChance *float64 `json:"win_chance"`
	Assumes   string   `json:"assumes"`
	Error     string   `json:"error"`
}

// readAnswer turns a line into a legal move on the board.
func readAnswer(line []byte, board game.Board) (game.Guess, error) {
	r, err := decode(trimmed(line))
	if err != nil {
		return game.Guess{}, err
	}
	letter, err := legalLetter(r.Letter, board)
	if err != nil {
		return game.Guess{}, fmt.Errorf("it made the illegal guess %s: %w", excerpt(r.Letter), err)
	}
	move := simgames.Move{Letter: letter, Stage: cmp.Or(r.Stage, defaultStage), WinChance: r.WinChance}
	for _, ranked := range r.Letters {
		if ranked.Letter == r.Letter && ranked.Chance != nil {
			move.Chance = ranked.Chance
		}
	}
	return guessOf(move, r.Assumes), cmp.Or(checkChance("chance", move.Chance), checkChance("win_chance", move.WinChance))
}

func decode(line []byte) (reply, error) {
	if !bytes.HasPrefix(line, []byte("{")) || !json.Valid(line) {
		return reply{}, fmt.Errorf("it wrote a line that is not a JSON object: %s (its own messages belong on standard error)", excerpt(string(line)))
	}
	var r reply
	err := json.Unmarshal(line, &r)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return r, fmt.Errorf("it answered with a JSON %s in the field %q", mismatch.Value, mismatch.Field)
	}
	switch {
	case r.Error != "":
		return r, fmt.Errorf("it answered with the error %s", excerpt(r.Error))
	case r.Letter == "":
		return r, fmt.Errorf(`it answered with no "letter": %s`, excerpt(string(line)))
	}
	return r, err
}

func legalLetter(text string, board game.Board) (game.Letter, error) {
	runes := []rune(board.Alphabet().Fold(text))
	if len(runes) != 1 {
		return 0, errors.New("a guess is one letter")
	}
	letter, known := board.Alphabet().Letter(runes[0])
	switch {
	case !known:
		return 0, fmt.Errorf("it is not in the alphabet (%s)", board.Alphabet())
	case !board.Open().Has(letter):
		return 0, errors.New("that letter was already guessed")
	}
	return letter, nil
}

func checkChance(field string, chance *float64) error {
	if !isChance(chance) {
		return fmt.Errorf("it answered with a %q of %v, which is not from 0 to 1", field, *chance)
	}
	return nil
}

// excerpt quotes the start of a program's text.
func excerpt(text string) string {
	const most = 200 // characters
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return fmt.Sprintf("%#q", text)
}
