package neural

import (
	"math/rand/v2"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/kernel"
	"github.com/hangman/hangman/internal/spelling/counts"
)

// The widths of the parts of the speller's input at a position, which follow the one-hot previous letter.
const (
	leftSlots    = 14 // the number of letters left, one-hot; the last slot also stands for any more
	doneSlots    = 8  // the number of letters already spelled, coded in the same way
	tableSummary = 4  // numbers that sum up each table
)

// shownTables are the tables whose count for every letter is an input. The other tables are only summed up.
var shownTables = []int{counts.Prefix, counts.Longest, counts.Longest + 1}

// SpellerNet is the network that spells in one direction.
//
// Its output at a position is a logit for each letter, the logits of a mixture, and two gates for each table of
// [counts.Evidence]; see nextLetter.
type SpellerNet struct {
	*Network
	Direction counts.Direction
	letters   int
}

// wireDirection lays out the network of one direction. Its weights have no values yet.
func wireDirection(alphabet game.Alphabet, d counts.Direction) SpellerNet {
	letters := alphabet.Len()
	inputs := letters + leftSlots + doneSlots + counts.Tables*tableSummary + counts.Varying + len(shownTables)*letters
	net := NewNetwork([]string{counts.Forward: "speller.forward", counts.Backward: "speller.backward"}[d], kernel.Pad(inputs))
	embedding := net.Add("embedding", ReLULayer, 0, 96)
	memory := net.Add("lstm", ForwardLayer, embedding, 96)
	top := net.Add("hidden", ReLULayer, net.Join(memory, embedding), 160)
	net.Add("output", LinearLayer, top, kernel.Pad(letters)+mixtureSlots+kernel.Pad(2*counts.Tables))
	return SpellerNet{net, d, letters}
}

// Randomise gives the weights their starting values, with which the network predicts roughly by a product of the
// tables.
func (s SpellerNet) Randomise(rng *rand.Rand) {
	s.Network.Randomise(rng)
	start := s.split(s.Output().Weights[BiasWeight].Data)
	start.mixture[ownPart] = 4
	for t := range counts.Tables {
		start.gates[2*t] = 0.08 / gateScale
	}
}

// Encode writes the input row for letter n of a word, which is given in reading order.
func (s SpellerNet) Encode(row []float32, word []game.Letter, n int, e *counts.Evidence) {
	next := func(width int) []float32 {
		part := row[:width]
		row = row[width:]
		return part
	}
	if previous := next(s.letters); n > 0 {
		previous[word[n-1]] = 1
	}
	next(leftSlots)[min(len(word)-n, leftSlots)-1] = 1
	next(doneSlots)[min(n, doneSlots-1)] = 1
	for i := range e.Tables {
		t, summary := &e.Tables[i], next(tableSummary)
		// Each input is scaled to lie roughly between 0 and 1.
		summary[0] = counts.Log(t.Total) / 6
		summary[1] = counts.Log(int32(len(t.Entries))) / 3
		summary[2] = float32(t.Top) / float32(max(t.Total, 1))
		if t.Ends > 0 {
			summary[3] = counts.Log(t.Ends) / counts.Log(t.Ends+t.Total)
		}
		if i < counts.Varying {
			next(1)[0] = float32(min(t.Context, 12)) / 6
		}
	}
	for _, i := range shownTables {
		total, shares := counts.Log(e.Tables[i].Total), next(s.letters)
		for _, entry := range e.Tables[i].Entries {
			shares[entry.Letter] = entry.Log / total
		}
	}
}
