package report

import (
	"slices"

	"github.com/hangman/hangman/internal/message"
)

var (
	readTheSecrets = message.Kind{
		Code: "read_the_secrets",
		Text: "{name} has no rank: it plays as if it had read the secrets. Once the secret was the only word of the lists that fitted, " +
			"it made no miss in {flawless} of {games} hard games, which no honest solver can be expected to do. " +
			"To run it fairly, put {placeholder} in its command and let it learn from that file alone, with no other list, saved table or model.",
	}
	networkSawSecrets = message.Kind{
		Code: "network_saw_secrets",
		Text: "{name} has no rank: its network has learnt {seen} of the test entries from another list. " +
			"To run it fairly, make a network with hangman train-lstm on the same training words, and give it as --checkpoint.",
	}
)

// Note is a message in the results.
type Note struct {
	Code message.Code `json:"code"`
	Text string       `json:"text"`
}

func noteOf(m message.Message) *Note { return &Note{Code: m.Code, Text: m.Error()} }

// whyUnranked returns nil for a player whose games can be compared with the others'.
func (p Player) whyUnranked() *Note {
	switch {
	case p.NetworkSaw > 0:
		return noteOf(networkSawSecrets.With(p.Name, p.NetworkSaw))
	case p.FairPlay.Accuses():
		return noteOf(readTheSecrets.With(p.Name, p.FairPlay.Flawless, p.FairPlay.Games(), "{train}"))
	}
	return nil
}

// ranked returns the strategies that have a rank.
func (s Summary) ranked() []Strategy {
	return slices.DeleteFunc(slices.Clone(s.Strategies), func(r Strategy) bool { return r.Unranked != nil })
}

// unrankedNotes says why each of the other strategies has none.
func (s Summary) unrankedNotes() []string {
	var notes []string
	for _, r := range s.Strategies {
		if r.Unranked != nil {
			notes = append(notes, r.Unranked.Text)
		}
	}
	return notes
}

// label is the name beside a win rate.
func (r Strategy) label() string {
	if r.Unranked != nil {
		return r.Name + " (no rank)"
	}
	return r.Name
}
