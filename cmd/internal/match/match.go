// Package match plays many games on the same secrets, and sums them up. It is the engine of eval, compare and simulate.
//
// [New] sets a match up between our strategies and other programs, and [Match.Play] plays it. Each finished game is an
// [Entry], which is also a line of the log. A [Tally] adds entries up to a [Summary], whether they were just played or
// [ReadLog] found them for [Compare]. Package report shows the summary.
package match

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/words"
)

// Options say what is played, and by whom.
type Options struct {
	Rules
	// Solver sets up our strategies. Its List is the training words, and its Category and Clue are told in every game. If its
	// Secret is "", the match chooses one that suits the test set. Its Warn must be set, and takes the match's warnings too.
	Solver ensemble.Options
	// Strategies names those of ours that play. Without any, the usual ones play, unless ProgramsOnly is set.
	Strategies   []string
	ProgramsOnly bool
	// Programs are the other solvers, each with its name and its command.
	Programs []Player
	Timeout  time.Duration // for each answer of a program; the first includes its start
	Stderr   io.Writer     // takes the programs' own messages

	// TestSet holds the secrets. Without it, they are held out from the training words.
	TestSet []words.Label
	// WithCategories tells the players each secret's category, from the test set, and WithClues its clue.
	WithCategories, WithClues bool
	// WithEarlier tells them the secrets of the games before.
	WithEarlier bool
	// Games is the size of a sample of the secrets. With 0, it is all of a test set, or [DefaultGames] held-out words.
	Games   int
	Seed    uint64
	Threads int // at least 1

	// TrainName, TestName and PreferName say where the words came from, for the summary and for messages.
	TrainName, TestName, PreferName string
	// Rivals gives lost games their rivals, if a strategy that scores words is playing. With AllRivals as well, ngram
	// is loaded for that if none is.
	Rivals, AllRivals bool
	// Progress is told the share of the match that has been played, and how to say that in words. It must be set.
	Progress func(share float64, status func() string)
}

// Rules are those of every game.
type Rules struct {
	Lives    int  `json:"lives,omitempty"` // 0: the logs do not tell
	ShowEnds bool `json:"show_ends,omitempty"`
}

// Match is an evaluation that is ready to be played.
type Match struct {
	opts        Options
	setup       Setup
	train       *words.List     // what the solvers have counted
	testSet     []string        // every secret that could be drawn
	secrets     []string        // those that are played, in their order
	told        map[string]Told // by secret
	contestants []*contestant
	first       *ensemble.Solver // the first strategy that was loaded
	// ngram is built on first use. It has no network, so it cannot have seen a secret.
	ngram     func() (*ensemble.Solver, error)
	examiner  *examiner // nil if no other program plays
	trainFile string    // the temporary file that stands for [TrainPlaceholder], or "" while there is none
}

// New chooses the secrets and loads our strategies. It starts no program yet. Its errors are faults of the options.
func New(opts Options) (*Match, error) {
	m := &Match{opts: opts, told: map[string]Told{}}
	m.ngram = sync.OnceValues(func() (*ensemble.Solver, error) { return m.load("ngram") })
	if err := m.chooseSecrets(); err != nil {
		return nil, err
	}
	if err := m.enterStrategies(); err != nil {
		return nil, err
	}
	for _, player := range opts.Programs {
		m.contestants = append(m.contestants, &contestant{Player: player})
	}
	if opts.Programs != nil {
		m.examiner = newExaminer(m.train, m.testSet, m.referenceMove)
	}
	return m, nil
}

func (m *Match) warn(format string, args ...any) { m.opts.Solver.Warn(fmt.Sprintf(format, args...)) }
