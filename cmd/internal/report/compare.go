package report

import "github.com/hangman/hangman/cmd/internal/gamelog"

// unpairedExamples is enough secrets to show which kind was left out.
const unpairedExamples = 3

// Compare sums up the games that the runs have in common.
func Compare(runs []*gamelog.Run) (Summary, error) {
	pairing, err := gamelog.Pair(runs)
	if err != nil {
		return Summary{}, err
	}
	var players []Player
	for _, p := range pairing.Players {
		players = append(players, Player{Name: p.Name, Source: &Source{
			Log: p.Log, SecretKind: p.SecretKind, LivesUnknown: p.Lives == 0,
			Unpaired: len(p.Unpaired), Examples: p.Unpaired[:min(len(p.Unpaired), unpairedExamples)],
		}})
	}
	tally := NewTally(Rules{Lives: pairing.Lives, ShowEnds: pairing.ShowEnds}, players)
	games := make([]gamelog.Entry, len(players))
	for secret := range pairing.Players[0].Paired {
		for i, p := range pairing.Players {
			games[i] = p.Paired[secret]
		}
		if err := tally.Add(games); err != nil {
			return Summary{}, err
		}
	}
	return tally.Summary(), nil
}
