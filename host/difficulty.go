package host

import (
	"slices"

	"github.com/hangman/hangman/internal/message"
)

// Difficulty is a secret's level, if its deck or list gives levels: easy suits a child of seven, normal a child of
// eleven, and hard a well-read adult. Without levels, it depends on how many misses the solver makes on the secret.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Normal Difficulty = "normal"
	Hard   Difficulty = "hard"
)

// Difficulties returns the names of the difficulties, easiest first.
func Difficulties() []string { return []string{string(Easy), string(Normal), string(Hard)} }

// isKnown reports whether d is one of the difficulties, or is empty.
func (d Difficulty) isKnown() bool { return d == "" || slices.Contains(Difficulties(), string(d)) }

// isLevelOf reports whether a card has this level. Every card suits the difficulty "".
func (d Difficulty) isLevelOf(c *card) bool { return d == "" || Difficulty(c.Level) == d }

func checkLevels(cards []*card) error {
	for _, c := range cards {
		if !Difficulty(c.Level).isKnown() {
			return message.Error("list_unknown_level",
				`the list has the level "{level}", and picking by difficulty needs easy, normal or hard, or else 1, 2 or 3`, message.Short(c.Level))
		}
	}
	return nil
}

// The most misses that the solver makes on an easy and on a normal secret. On a hard secret it makes more.
const (
	easyMisses   = 1
	normalMisses = 3
)

// distance returns how far a number of misses lies outside the difficulty's range, or 0 if it lies inside.
func (d Difficulty) distance(misses int) int {
	switch d {
	case Easy:
		return max(0, misses-easyMisses)
	case Hard:
		return max(0, normalMisses+1-misses)
	case Normal:
		return max(0, easyMisses+1-misses, misses-normalMisses)
	}
	return 0
}
