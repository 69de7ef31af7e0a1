package match

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/hangman/hangman/cmd/internal/match/shell"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// TrainPlaceholder stands, in a program's command, for a file of the words that our strategies learn from.
const TrainPlaceholder = "{train}"

// program is another solver that is running. It uses the protocol of hint --stream: it reads one board on each line of
// standard input, and answers each with a line.
type program struct {
	*shell.Process
	timeout time.Duration
}

// guess asks the program for its move. An error quotes the request, so that it can be tried by hand.
func (p *program) guess(ctx context.Context, board game.Board, told Told) (game.Guess, error) {
	question, err := json.Marshal(newRequest(board, told))
	if err != nil {
		return game.Guess{}, err
	}
	var guess game.Guess
	line, err := p.Ask(ctx, question, p.timeout)
	if err == nil {
		guess, err = readAnswer(line, board)
	}
	if err != nil {
		return game.Guess{}, fmt.Errorf("asked %s, %w", question, err)
	}
	return guess, nil
}

// CheckDoesNotRead returns an error if the program's command names one of the lists. They are the files from which the
// secrets are held out, so the program could read the secrets there.
func (p Player) CheckDoesNotRead(lists []string) error {
	for _, list := range lists {
		if shell.NamesFile(p.Command, list) {
			return fmt.Errorf("--solver %s reads %s, which holds the held-out secrets: write %s in its place, "+
				"for a file of just the words that our strategies learn from", p.Name, list, TrainPlaceholder)
		}
	}
	return nil
}

// startPrograms runs the other solvers. Call stopPrograms even after an error.
func (m *Match) startPrograms() (err error) {
	for _, c := range m.contestants {
		if c.solver != nil {
			continue
		}
		if m.trainFile == "" && strings.Contains(c.Command, TrainPlaceholder) {
			if m.trainFile, err = writeTrainFile(m.train); err != nil {
				return fmt.Errorf("writing %s for %s: %w", TrainPlaceholder, c.Name, err)
			}
		}
		process, err := shell.Start(shell.Fill(c.Command, TrainPlaceholder, m.trainFile), m.opts.Stderr)
		if err != nil {
			return fmt.Errorf("starting %s: %w", c.Name, err)
		}
		c.program = &program{process, m.opts.Timeout}
	}
	return nil
}

func (m *Match) stopPrograms() {
	for _, c := range m.contestants {
		if c.program != nil {
			c.cpu = c.program.Close() // a program's CPU time is known only once it has ended
		}
	}
	if m.trainFile != "" {
		os.Remove(m.trainFile)
	}
}

// writeTrainFile writes the training words to a temporary file. It returns the path even after a failed write, so that
// the file can be removed.
func writeTrainFile(train *words.List) (string, error) {
	file, err := os.CreateTemp("", "hangman-train-*.txt") // python/hangman_solver.py knows it by this name
	if err != nil {
		return "", err
	}
	_, err = file.WriteString(strings.Join(wordsOf(train), "\n") + "\n")
	return file.Name(), cmp.Or(err, file.Close())
}
