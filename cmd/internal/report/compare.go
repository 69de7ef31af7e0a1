package report

import (
	"github.com/hangman/hangman/cmd/internal/gamelog"
)

// unpairedExamples is enough secrets to show which kind was left out.
const unpairedExamples = 3

// Compare sums up the games that the runs have in common. Every secret that it shows goes through mask.
func Compare(runs []*gamelog.Run, mask func(string) string) (Summary, error) {
	pairing, err := gamelog.Pair(runs)
	if err != nil {
		return Summary{}, err
	}
	var players []Player
	for _, p := range pairing.Players {
		examples := p.Unpaired[:min(len(p.Unpaired), unpairedExamples)]
		for i, secret := range examples {
			examples[i] = mask(secret)
		}
		players = append(players, Player{Name: p.Name, NetworkSaw: p.NetworkSaw, Source: &Source{
			Log: p.Log, SecretKind: p.SecretKind, LivesUnknown: p.Lives == 0,
			Unpaired: len(p.Unpaired), Examples: examples,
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
	for i, p := range pairing.Players {
		tally.players[i].FairPlay = p.FairPlay // its unpaired games count too, so that a short log beside it clears nobody
	}
	summary := tally.Summary()
	for i := range summary.Hardest {
		summary.Hardest[i].hide(mask)
	}
	return summary, nil
}

// hide masks the secret, the same places on its boards, and its rivals.
func (w *HardWord) hide(mask func(string) string) {
	secret, masked := []rune(w.Secret), []rune(mask(w.Secret))
	w.Secret = string(masked)
	for b, board := range w.Boards {
		cells := []rune(board)
		for i := range min(len(cells), len(secret)) {
			if cells[i] == secret[i] {
				cells[i] = masked[i]
			}
		}
		w.Boards[b] = string(cells)
	}
	for _, rivals := range w.Rivals {
		for i := 0; rivals != nil && i < len(rivals.Words); i++ {
			rivals.Words[i].Word = mask(rivals.Words[i].Word)
		}
	}
}
