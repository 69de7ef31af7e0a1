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
	// Solver sets up our strategies. Its List is the training words, and the players are told its Category and Clue in
	// every game. If its Secret is "", the match chooses a kind of secret that suits the test set. Its Warn must be
	// set, and receives the match's warnings too.
	Solver ensemble.Options
	// Strategies names which of our strategies play. If it is nil, a default set plays, unless ProgramsOnly is set.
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
	// WithEarlier tells the players the secrets of the earlier games.
	WithEarlier bool
	// Games is how many secrets to sample. 0 means all of a test set, or [DefaultGames] held-out words.
	Games   int
	Seed    uint64
	Threads int // at least 1

	// TrainName, TestName and PreferName say where the words came from, for the summary and for messages.
	TrainName, TestName, PreferName string
	// Rivals records, for each lost game, the words that still fitted. That needs a strategy that scores words. If no
	// such strategy is playing, rivals are left out, unless AllRivals is set too: then ngram is loaded to find them.
	Rivals, AllRivals bool
	// Progress receives the share of the match that has been played, and a function that returns a status line. It must
	// be set.
	Progress func(share float64, status func() string)
}

// Rules are the rules that all the games of a match share.
type Rules struct {
	Lives    int  `json:"lives,omitempty"` // 0 if the logs do not state it
	ShowEnds bool `json:"show_ends,omitempty"`
}

// Match is an evaluation that is ready to be played.
type Match struct {
	opts        Options
	setup       Setup
	train       *words.List     // the training words
	testSet     []string        // every secret that could be drawn
	secrets     []string        // the secrets that are played, in order
	told        map[string]Told // by secret
	contestants []*contestant
	first       *ensemble.Solver // the first strategy that was loaded
	// ngram is built on first use. It has no network, so it cannot have seen a secret.
	ngram     func() (*ensemble.Solver, error)
	examiner  *examiner // nil if no other program plays
	trainFile string    // the temporary file that stands for [TrainPlaceholder], or "" while there is none
}

// New chooses the secrets and loads our strategies. It starts no program yet. An error means that the options are at
// fault.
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
