package tui

import (
	"fmt"

	"github.com/hangman/hangman/host"
)

// score adds up the finished games of a list.
type score struct{ played, won, misses, revealed int }

func (s score) with(result host.Result) score {
	if result.Won {
		s.won++
	}
	return score{s.played + 1, s.won, s.misses + result.Misses, s.revealed + result.Revealed}
}

// line gives the score in a list of so many words.
func (s score) line(words int) string {
	line := fmt.Sprintf("Score: %d of %d won, with %s", s.won, s.played, count(s.misses, "miss", "misses"))
	if s.revealed > 0 {
		line += " and " + count(s.revealed, "letter", "letters") + " revealed"
	}
	if s.played == words {
		return line + ". That was the whole list."
	}
	return fmt.Sprintf("%s. %d to go.", line, words-s.played)
}
