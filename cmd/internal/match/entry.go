package match

import (
	"errors"
	"fmt"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/simgames"
)

// Entry is one game as a line of the log. People's scripts read its JSON: add fields, but never rename one.
type Entry struct {
	Strategy string `json:"strategy"`
	Secret   string `json:"secret"`
	Won      bool   `json:"won"`
	Misses   int    `json:"misses"`
	Pattern  string `json:"pattern"` // the last board
	Settings
	Told
	Assumes string          `json:"assumes,omitempty"`
	Moves   []simgames.Move `json:"moves"`
	// Rivals are the words that still fitted a lost game. They are set only if a strategy that scores words was
	// available.
	Rivals *host.Rivals `json:"rivals,omitempty"`
	// Finding is what the game shows about whether a --solver has read the secrets.
	Finding Finding `json:"fair_play,omitempty"`
}

// Settings say how a game was played. A log need not state them.
type Settings struct {
	Lives      int    `json:"lives,omitempty"`
	SecretKind string `json:"secret_kind,omitempty"` // what the strategy was told by --secret
	ShowEnds   bool   `json:"show_ends,omitempty"`
	Lang       string `json:"lang,omitempty"` // the code of the built-in training list, or "own"
	// NetworkSaw counts the test entries that the strategy's network had learnt from another list.
	NetworkSaw int `json:"network_saw,omitempty"`
}

// ownList is the value of Settings.Lang for a training list that is not built in.
const ownList = "own"

// NewEntry makes the entry for a game that the named strategy played.
func NewEntry(strategy string, played simgames.Outcome) Entry {
	return Entry{
		Strategy: strategy, Secret: played.Secret, Won: played.Won, Misses: played.Misses(), Pattern: played.Board.Pattern(),
		Assumes: played.Assumes,
		Moves:   append([]simgames.Move{}, played.Moves...), // [] in JSON, never null
	}
}

// outcome returns the parts of the game that statistics need. It has no boards, since a log does not name its alphabet.
func (e Entry) outcome() simgames.Outcome {
	return simgames.Outcome{Secret: e.Secret, Won: e.Won, Moves: e.Moves}
}

// check refuses a game that lacks a field or contradicts itself.
func (e Entry) check() error {
	switch misses := e.outcome().Misses(); {
	case e.Strategy == "" || e.Secret == "" || e.Pattern == "" || e.Moves == nil:
		return errors.New(`it is not a game of eval --log, which has "strategy", "secret", "won", "misses", "pattern" and "moves"`)
	case e.Won != (e.Pattern == e.Secret):
		return fmt.Errorf(`"won" is %t, yet the secret is %q and the last pattern %q`, e.Won, e.Secret, e.Pattern)
	case e.Misses != misses:
		return fmt.Errorf(`"misses" is %d, yet %d of its moves missed`, e.Misses, misses)
	case !e.Won && misses == 0, e.Lives != 0 && (misses > e.Lives || e.Won == (misses == e.Lives)):
		return fmt.Errorf(`"won" is %t, yet it has %d misses and %d lives`, e.Won, misses, e.Lives)
	}
	for i, move := range e.Moves {
		if !isChance(move.Chance) || !isChance(move.WinChance) {
			return fmt.Errorf("move %d has a chance that is not from 0 to 1", i+1)
		}
	}
	return nil
}

// isChance reports whether a chance is valid in a log: either nil, or from 0 to 1.
func isChance(chance *float64) bool {
	const noise = 1e-6 // a sum of weights can pass 1 by rounding
	return chance == nil || -noise <= *chance && *chance <= 1+noise
}

// guessOf rebuilds a guess from the move that recorded it.
func guessOf(move simgames.Move, assumes string) game.Guess {
	guess := game.Guess{Letter: move.Letter, Stage: move.Stage, Assumes: assumes}
	if move.Chance != nil {
		guess.Letters, guess.Chances = []game.Ranked{{Letter: move.Letter, Score: *move.Chance}}, true
	}
	if move.WinChance != nil {
		// A guess's WinChance is valid only if it has Words, so it gets one empty candidate, which nothing reads.
		guess.WinChance, guess.Words = *move.WinChance, make([]game.Candidate, 1)
	}
	return guess
}
