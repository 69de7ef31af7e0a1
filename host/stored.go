package host

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/hangman/hangman/game"
)

// storedGame is a game in JSON. Programs keep it, so fields may be added but never renamed.
type storedGame struct {
	Start    *game.Game `json:"start"`
	Spelling string     `json:"spelling,omitempty"` // if it differs from the secret
	Moves    []Move     `json:"moves"`
	Clue     shownClue  `json:"clue,omitzero"`
}

// MarshalJSON writes the game with its secret, so do not show the result to the players.
func (g Game) MarshalJSON() ([]byte, error) {
	stored := storedGame{Start: &g.start, Moves: g.moves, Clue: g.clue}
	if g.spelling != g.Secret() {
		stored.Spelling = g.spelling
	}
	return json.Marshal(stored)
}

// UnmarshalJSON reads what [Game.MarshalJSON] wrote, and plays its moves again.
func (g *Game) UnmarshalJSON(data []byte) error {
	var stored *storedGame
	if err := json.Unmarshal(data, &stored); err != nil || stored == nil {
		return err
	}
	if stored.Start == nil {
		return errors.New(`cannot read the stored game: it has no "start"`)
	}
	replay := Game{start: *stored.Start, now: *stored.Start, spelling: cmp.Or(stored.Spelling, stored.Start.Secret()), clue: stored.Clue}
	if stored.Spelling != "" && withSingleSpaces(replay.Board().Alphabet().Fold(stored.Spelling)) != replay.Secret() {
		return errors.New("cannot read the stored game: its spelling is not that of its secret")
	}
	for i, move := range stored.Moves {
		if again := replay.repeat(move); again.Outcome != move.Outcome || !again.Outcome.Counts() {
			return fmt.Errorf("cannot read the stored game: its move %d, %q, does not fit its secret", i+1, move.Played)
		}
		replay.moves[i].Guess = move.Guess
	}
	*g = replay
	return nil
}
