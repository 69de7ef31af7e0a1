package cli

import (
	"bufio"
	"io"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/simgames"
)

// trainingBoard is a line of simulate. People script against its JSON: add fields, never rename one.
type trainingBoard struct {
	Game      int    `json:"game"` // from 1
	Pattern   string `json:"pattern"`
	Guessed   string `json:"guessed"` // hits and misses
	Wrong     string `json:"wrong"`
	Given     string `json:"given,omitempty"`
	Lives     int    `json:"lives"` // at the start, as in a request
	LivesLeft int    `json:"lives_left"`
	Secret    string `json:"secret"`
	Letter    string `json:"letter"` // the move that was then made
}

// writeBoards writes the board before each move. Earlier counts the games already written.
func (o *simulateOptions) writeBoards(out io.Writer, earlier int, games []simgames.Outcome) error {
	lines := bufio.NewWriter(out)
	for i, played := range games {
		for board, move := range played.Replay() {
			alphabet := board.Alphabet()
			err := writeJSON(lines, trainingBoard{
				Game: earlier + i + 1, Pattern: board.Pattern(), Guessed: alphabet.SpellSet(board.Guessed()),
				Wrong: answer.Wrong(board), Given: board.Rules().Given, Lives: o.lives, LivesLeft: board.LivesLeft(),
				Secret: played.Secret, Letter: string(alphabet.Rune(move.Letter)),
			})
			if err != nil {
				return err
			}
		}
	}
	return lines.Flush()
}
