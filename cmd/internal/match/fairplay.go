package match

import "gonum.org/v1/gonum/mathext"

// A match notices a program that has read the secrets before it plays them.
//
// Such a program hardly ever misses once the secret is the only word that fits the board, among the training words and
// the secrets. That alone proves nothing, since the last letters of a long word are easy for anybody. So a reference
// solver, which has learnt from the training words alone, is asked about the very same boards. A game counts only if
// the program or the reference misses on one of those boards.

const (
	// honestShare is the largest share of the counted games that an honest solver is assumed to play without a miss. To
	// exceed it, a solver must miss in fewer than half as many games as the reference. A lower share would catch a
	// cheat in fewer games, but leave less room for a better solver than ours. docs/evaluating.md has the measured
	// shares.
	honestShare = 0.5
	// significance is the highest chance that an honest solver is accused in one run.
	significance = 1e-4
	// suspicion is the highest chance that an honest solver is suspected in one run. A suspect keeps its rank, but is
	// not named the winner: the verdict asks for more games.
	suspicion = 1e-2
)

// Finding is what one game shows about whether a program has read the secrets. It is "" if the game shows nothing. Logs
// hold these values.
type Finding string

// A finding is about the boards on which the secret was the only word that fitted.
const (
	Missed   Finding = "missed"   // the solver missed on one of them
	Flawless Finding = "flawless" // the solver missed on none of them, but the reference would have
)

// Evidence counts the findings of one solver's games.
type Evidence struct {
	Flawless int `json:"flawless"`
	Missed   int `json:"missed"`
}

func (e *Evidence) add(finding Finding) {
	switch finding {
	case Flawless:
		e.Flawless++
	case Missed:
		e.Missed++
	}
}

// Games returns the number of games that have a finding.
func (e Evidence) Games() int { return e.Flawless + e.Missed }

// Accuses reports whether too many games are flawless for an honest solver.
func (e Evidence) Accuses() bool { return e.pValue() < significance }

// Suspects reports whether so many games are flawless that the solver may have read the secrets. It needs less evidence
// than [Evidence.Accuses].
func (e Evidence) Suspects() bool { return e.pValue() < suspicion }

// HasTooFewGames reports whether there are so few games that even a solver which never missed would not be accused.
func (e Evidence) HasTooFewGames() bool { return !Evidence{Flawless: e.Games()}.Accuses() }

// pValue is the chance that an honest solver plays at least e.Flawless of the games flawlessly: an exact one-sided
// binomial test. Each game counts once, since the moves of a game are not independent.
func (e Evidence) pValue() float64 {
	if e.Flawless == 0 {
		return 1
	}
	return mathext.RegIncBeta(float64(e.Flawless), float64(e.Missed+1), honestShare) // the binomial's upper tail
}
