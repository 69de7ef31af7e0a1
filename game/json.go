package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// storedBoard is a board in JSON. Programs keep it, so fields may be added but never renamed.
type storedBoard struct {
	Pattern string `json:"pattern"`
	Wrong   string `json:"wrong"`
	Absent  string `json:"absent,omitempty"`
	Rules
	Lives    int    `json:"lives"` // at the start
	Alphabet string `json:"alphabet"`
	Digraphs bool   `json:"digraphs,omitempty"`
}

// storedGame is a game in JSON.
type storedGame struct {
	Secret string `json:"secret"`
	storedBoard
}

func (b Board) stored() storedBoard {
	return storedBoard{
		Pattern: b.Pattern(), Wrong: b.alphabet.SpellSet(b.wrong), Absent: b.alphabet.SpellSet(b.absent),
		Rules: b.Rules(), Lives: b.lives, Alphabet: b.alphabet.String(), Digraphs: b.alphabet.digraphs,
	}
}

func (s storedBoard) board() (Board, error) {
	alphabet, err := NewAlphabet(spaceOut(s.Alphabet))
	if err != nil {
		return Board{}, err
	}
	alphabet.digraphs = s.Digraphs
	board, err := NewBoardWith(alphabet, s.Pattern, spaceOut(s.Wrong), s.Lives, Rules{spaceOut(s.Given), s.Exclude, s.WrongWords})
	if err != nil {
		return Board{}, err
	}
	board.absent, err = readFree(alphabet, "absent", spaceOut(s.Absent))
	if board.absent&(board.hits|board.given|board.wrong) != 0 {
		return Board{}, errors.New("an absent letter is also shown or wrong")
	}
	return board, err
}

// spaceOut puts spaces between the letters of a set. Side by side, two Tamil vowel signs would combine into a third.
func spaceOut(letters string) string { return strings.Join(strings.Split(letters, ""), " ") }

// MarshalJSON writes the board's pattern, misses, house rules, lives and alphabet.
func (b Board) MarshalJSON() ([]byte, error) {
	if b.cells == nil {
		return []byte("null"), nil
	}
	return json.Marshal(b.stored())
}

// UnmarshalJSON reads what [Board.MarshalJSON] wrote, and checks it as [NewBoardWith] does.
func (b *Board) UnmarshalJSON(data []byte) error {
	var stored *storedBoard
	if err := json.Unmarshal(data, &stored); err != nil || stored == nil {
		return err
	}
	board, err := stored.board()
	if err != nil {
		return fmt.Errorf("cannot read the stored board: %w", err)
	}
	*b = board
	return nil
}

// MarshalJSON writes the board and the secret, so do not show the result to the player.
func (g Game) MarshalJSON() ([]byte, error) {
	if g.secret == nil {
		return []byte("null"), nil
	}
	return json.Marshal(storedGame{g.Secret(), g.board.stored()})
}

// UnmarshalJSON reads what [Game.MarshalJSON] wrote. It refuses a board that the secret cannot have led to.
func (g *Game) UnmarshalJSON(data []byte) error {
	var stored *storedGame
	if err := json.Unmarshal(data, &stored); err != nil || stored == nil {
		return err
	}
	board, err := stored.board()
	if err == nil && !board.fits(stored.Secret) {
		err = errors.New("its secret does not fit its board")
	}
	if err != nil {
		return fmt.Errorf("cannot read the stored game: %w", err)
	}
	*g = Game{[]rune(stored.Secret), board}
	return nil
}
