package neural

import (
	"math/rand/v2"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/kernel"
	"github.com/hangman/hangman/internal/spelling/counts"
)

// The speller's input at a position, after the one-hot previous letter.
const (
	leftSlots    = 14 // one-hot letters left, the last slot for any more
	doneSlots    = 8  // one-hot letters done, likewise
	tableSummary = 4  // numbers that sum up each table
)

// shownTables are the tables that the speller sees letter by letter, and not only summed up.
var shownTables = []int{counts.Prefix, counts.Longest, counts.Longest + 1}

// SpellerNet is the network that spells in one direction.
//
// Its output at a position is a logit for each letter, two gates for each table, and the logits of
// a mixture; see nextLetter.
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

// Randomise starts the speller off as a plain product of the tables.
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
		// Each is scaled to lie roughly between 0 and 1.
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
