package report

import (
	"fmt"
	"strings"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/cmd/internal/match"
)

// rankedName returns the name to show beside a win rate, marked if the player has no rank.
func rankedName(r match.Player) string {
	if r.Unranked != nil {
		return r.Name + " (no rank)"
	}
	return r.Name
}

// unrankedNotes returns a sentence for each unranked strategy, which says why it has no rank.
func (s results) unrankedNotes() []string {
	var notes []string
	for _, r := range s.Strategies {
		if r.Unranked != nil {
			notes = append(notes, r.Unranked.Text)
		}
	}
	return notes
}

// verdict sums up the results in a sentence. It names a winner only if the paired intervals show that the leader is
// better than every other ranked strategy.
func (s results) verdict() string {
	ranked := len(s.Ranked())
	if ranked == 0 {
		return "No strategy has a rank."
	}
	leader, unbeaten := s.Leader()
	rate := fmt.Sprintf("%s of %s", percent(leader.WinRate), answer.Count(s.Games, "game", "games"))
	switch {
	case leader.FairPlay.Suspects():
		return fmt.Sprintf("No winner yet: %s won %s, but it may have read the secrets. More games would tell.", leader.Name, rate)
	case ranked == 1:
		return fmt.Sprintf("%s won %s.", leader.Name, rate)
	case s.Winner != "":
		return fmt.Sprintf("%s is the winner, with %s.", leader.Name, rate)
	}
	return fmt.Sprintf("No clear winner: %s won %s, too close to call against %s.", leader.Name, rate, Listed(unbeaten, "and"))
}

// Listed joins names as a sentence does, with the conjunction before the last.
func Listed(names []string, conjunction string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
}
