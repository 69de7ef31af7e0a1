package match

import (
	"cmp"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
)

// whyUnranked says why a player's games cannot fairly be compared with the others'. It returns nil if they can.
func (p Player) whyUnranked() *game.Note {
	switch {
	case p.NetworkSaw > 0:
		return new(message.Note("network_saw_secrets",
			"{name} has no rank: its network has learnt {seen} of the test entries from another list. "+
				"To run it fairly, make a network with hangman train-lstm on the same training words, and give it as --checkpoint.",
			p.Name, p.NetworkSaw))
	case p.FairPlay.Accuses():
		return new(message.Note("read_the_secrets",
			"{name} has no rank: it plays as if it had read the secrets. Once the secret was the only word of the lists that fitted, "+
				"it made no miss in {flawless} of {games} hard games, which no honest solver can be expected to do. "+
				"To run it fairly, put {placeholder} in its command and let it learn from that file alone, with no other list, saved table or model.",
			p.Name, p.FairPlay.Flawless, p.FairPlay.Games(), TrainPlaceholder))
	}
	return nil
}

// Ranked returns the players whose games can fairly be compared: those whose Unranked is nil.
func (s Summary) Ranked() []Player {
	return slices.DeleteFunc(slices.Clone(s.Strategies), func(p Player) bool { return p.Unranked != nil })
}

// Better names the player that the 95% interval shows to be better. It returns "" if the interval includes 0.
func (p Pair) Better() string {
	switch {
	case p.CI95[0] > 0:
		return p.A
	case p.CI95[1] < 0:
		return p.B
	}
	return ""
}

// Leader returns the ranked player with the most wins, and the names of the players that are too close to it to call.
// At least one player must be ranked.
func (s Summary) Leader() (leader Player, unbeaten []string) {
	leader = slices.MaxFunc(s.Ranked(), func(a, b Player) int { return cmp.Compare(a.Wins, b.Wins) })
	for _, p := range s.Pairs {
		switch {
		case p.Better() != "":
		case p.A == leader.Name:
			unbeaten = append(unbeaten, p.B)
		case p.B == leader.Name:
			unbeaten = append(unbeaten, p.A)
		}
	}
	return leader, unbeaten
}
