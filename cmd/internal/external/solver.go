// Package external plays another program as a strategy. The program speaks the stream of
// hint --stream: it reads a board a line on standard input, and answers each with a line.
package external

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/hangman/hangman/game"
)

const (
	// maxAnswerBytes leaves room for a hundred candidates of the longest phrase, all escaped.
	maxAnswerBytes = 1 << 20
	// exitGrace is how long a program has to end by itself once its input has.
	exitGrace = 2 * time.Second
)

// Options say which program plays, and how.
type Options struct {
	Command string        // a line for the system's shell
	Lives   int           // of every game
	Timeout time.Duration // for each answer; the first includes the program's start
	Stderr  io.Writer     // takes the program's own messages
}

// Solver is a running program. Unlike other strategies, it takes one board at a time. After an error
// it can only be closed.
type Solver struct {
	options Options
	process *process
	answers *bufio.Scanner
	lives   int  // sent with each board, unless 0
	stuck   bool // it was left in the middle of an answer
}

// Start runs the program. Close it when done.
func Start(options Options) (*Solver, error) {
	p, err := startProcess(options.Command, options.Stderr)
	if err != nil {
		return nil, err
	}
	s := &Solver{options: options, process: p, answers: bufio.NewScanner(p.out)}
	s.answers.Buffer(nil, maxAnswerBytes)
	if options.Lives != game.DefaultLives {
		s.lives = options.Lives
	}
	return s, nil
}

// Ask asks the program for its move. The category may be "". An error quotes the request, so that it can be tried by hand.
func (s *Solver) Ask(ctx context.Context, board game.Board, category string) (game.Guess, error) {
	question, err := json.Marshal(newRequest(board, s.lives, category))
	if err != nil {
		return game.Guess{}, err
	}
	var guess game.Guess
	line, err := s.exchange(ctx, question)
	if err == nil {
		guess, err = readAnswer(line, board)
	}
	if err != nil {
		return game.Guess{}, fmt.Errorf("asked %s, %w", question, err)
	}
	return guess, nil
}

// exchange sends a line and waits for one.
func (s *Solver) exchange(ctx context.Context, question []byte) ([]byte, error) {
	scanned := make(chan bool, 1)
	go func() {
		// A write fails only if the program has stopped reading. Its output, or the end of it, tells why.
		_, _ = fmt.Fprintf(s.process.in, "%s\n", question)
		scanned <- s.answers.Scan()
	}()
	select {
	case <-ctx.Done():
		s.stuck = true
		return nil, ctx.Err()
	case <-time.After(s.options.Timeout):
		s.stuck = true
		return nil, fmt.Errorf("it timed out, with no answer in %v: does it end each line and flush it? --solver-timeout sets the limit", s.options.Timeout)
	case ok := <-scanned:
		if !ok {
			return nil, s.whySilent()
		}
		return s.answers.Bytes(), nil
	}
}

// whySilent explains why no more lines come.
func (s *Solver) whySilent() error {
	if errors.Is(s.answers.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("it answered with a line of more than %d MiB", maxAnswerBytes>>20)
	}
	if !s.process.exitsWithin(exitGrace) {
		s.stuck = true
		return errors.New("it closed its output without an answer")
	}
	return fmt.Errorf("it exited without an answer (%v)", s.process.cmd.ProcessState)
}

// Close ends the program and all that it started, and returns the CPU time that the program used.
func (s *Solver) Close() time.Duration {
	if s.stuck {
		return s.process.stop(0)
	}
	return s.process.stop(exitGrace)
}
