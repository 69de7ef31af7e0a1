package match

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/simgames"
)

// simulatedBatch is how many games are played between writes.
const simulatedBatch = 256

// Simulation plays games on the training words, to produce boards for training a model.
type Simulation struct {
	Rules
	Games   int
	Explore float64 // the share of moves that are made at random
	Seed    uint64
	Threads int

	solver  *ensemble.Solver
	secrets []string // in the order that they are played, over and over
}

// TrainingBoard is the board before one move of a simulation. People's scripts read its JSON: add fields, but never
// rename one.
type TrainingBoard struct {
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

// Load builds the solver and draws the secrets. Both leave out the words that a match holds out.
func (s *Simulation) Load(opts ensemble.Options) (err error) {
	train, _ := opts.List.Split()
	s.secrets = drawable(train, s.Seed)
	if len(s.secrets) == 0 {
		return fmt.Errorf("the list has too few words (%d): all of them are among those that eval holds out", opts.List.Len())
	}
	opts.HoldOut, opts.Words = true, 1
	s.solver, err = ensemble.New(opts)
	return err
}

// Play plays a simulation that has been loaded, and passes the boards of whole games to write.
func (s *Simulation) Play(ctx context.Context, write func([]TrainingBoard) error) error {
	for first := 0; first < s.Games; first += simulatedBatch {
		games, err := s.playBatch(ctx, first, min(first+simulatedBatch, s.Games))
		if err != nil {
			return interrupted(err, first, s.Games)
		}
		var boards []TrainingBoard
		for i, played := range games {
			for board, move := range played.Replay() {
				spell := board.Alphabet().SpellSet
				boards = append(boards, TrainingBoard{
					Game: first + i + 1, Pattern: move.Pattern, Guessed: spell(board.Guessed()), Wrong: spell(board.Wrong()),
					Given: board.Rules().Given, Lives: s.Lives, LivesLeft: board.LivesLeft(), Secret: played.Secret, Letter: move.Text,
				})
			}
		}
		if err := write(boards); err != nil {
			return err
		}
	}
	return nil
}

// playBatch plays the games numbered from first up to end. A share s.Explore of the moves are random, and the solver
// makes the rest.
func (s *Simulation) playBatch(ctx context.Context, first, end int) ([]simgames.Outcome, error) {
	var secrets []string
	var randoms []*rand.Rand // one for each game, so that the number of threads changes no result
	for number := first; number < end; number++ {
		secrets = append(secrets, s.secrets[number%len(s.secrets)])
		randoms = append(randoms, rand.New(rand.NewPCG(s.Seed, uint64(number))))
	}
	explorer := func(ctx context.Context, i int, board game.Board) (game.Guess, error) {
		if randoms[i].Float64() >= s.Explore {
			return s.solver.GuessContext(ctx, board, ensemble.Call{})
		}
		open := slices.Collect(board.Open().Letters())
		return game.Guess{Letter: open[randoms[i].IntN(len(open))]}, nil
	}
	opts := simgames.Options{Lives: s.Lives, ShowEnds: s.ShowEnds, Threads: s.Threads}
	return simgames.PlayEach(ctx, explorer, s.solver.Alphabet(), secrets, opts)
}
