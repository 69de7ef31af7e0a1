package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// better names the strategy that the interval shows to be better, or is "" if it shows neither.
func (p Pair) better() string {
	switch {
	case p.CI95[0] > 0:
		return p.A
	case p.CI95[1] < 0:
		return p.B
	}
	return ""
}

func (p Pair) verdict() string {
	if p.better() == "" {
		return "too close to call"
	}
	return p.better() + " is better"
}

// leader returns the ranked strategy with the most wins, and the others that it is not shown to beat. There must be one.
func (s Summary) leader() (leader Strategy, unbeaten []string) {
	leader = slices.MaxFunc(s.ranked(), func(a, b Strategy) int { return cmp.Compare(a.Wins, b.Wins) })
	for _, p := range s.Pairs {
		switch {
		case p.better() != "":
		case p.A == leader.Name:
			unbeaten = append(unbeaten, p.B)
		case p.B == leader.Name:
			unbeaten = append(unbeaten, p.A)
		}
	}
	return leader, unbeaten
}

// verdict is the whole result in a sentence. It names a winner only if the paired intervals bear one out.
func (s Summary) verdict() string {
	ranked := len(s.ranked())
	if ranked == 0 {
		return "No strategy has a rank."
	}
	leader, unbeaten := s.leader()
	rate := fmt.Sprintf("%s of %s", percent(leader.WinRate), plural(s.Games, "game", "games"))
	switch {
	case leader.FairPlay.Suspects():
		return fmt.Sprintf("No winner yet: %s won %s, but it may have read the secrets. More games would tell.", leader.Name, rate)
	case ranked == 1:
		return fmt.Sprintf("%s won %s.", leader.Name, rate)
	case s.Winner != "":
		return fmt.Sprintf("%s is the winner, with %s.", leader.Name, rate)
	}
	return fmt.Sprintf("No clear winner: %s won %s, too close to call against %s.", leader.Name, rate, listed(unbeaten))
}

// listed joins names as a sentence does.
func listed(names []string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}
