package neural

import (
	"math"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/kernel"
	"github.com/hangman/hangman/internal/spelling/counts"
)

const (
	// ownPart is the index of the network's own softmax in the mixture. The tables come before it.
	ownPart      = counts.Tables
	mixtureSlots = (ownPart + kernel.Lanes) / kernel.Lanes * kernel.Lanes
	// gateScale makes the gates learn slowly, because they multiply log counts of up to 14, in many tables at once.
	gateScale = 0.25
)

// nextLetter is a row of the speller's output, or of its gradient. It defines the next letter's chance:
//
//	own(l)    = softmax of letters[l] + Σ over the tables that saw l of gate·ln(1+count) + gate′
//	chance(l) = mixture[own]·own(l) + Σ over the tables of mixture[table]·count/total
type nextLetter struct {
	letters, mixture, gates []float32
}

func (s SpellerNet) split(row []float32) nextLetter {
	width := kernel.Pad(s.letters)
	return nextLetter{row[:width], row[width : width+mixtureSlots], row[width+mixtureSlots:]}
}

// read splits an output row, and turns its letters and mixture into probabilities in place.
func (s SpellerNet) read(row []float32, e *counts.Evidence) nextLetter {
	out := s.split(row)
	parts := game.LetterSet(1) << ownPart
	for i := range e.Tables {
		if e.Tables[i].Total > 0 {
			parts = parts.With(game.Letter(i))
		}
		slope, step := gateScale*out.gates[2*i], gateScale*out.gates[2*i+1]
		for _, entry := range e.Tables[i].Entries {
			out.letters[entry.Letter] += slope*entry.Log + step
		}
	}
	SoftmaxAmong(out.letters, (1<<s.letters-1)&^e.Listed)
	SoftmaxAmong(out.mixture, parts)
	return out
}

// chance returns the probability that l comes next.
func (out nextLetter) chance(e *counts.Evidence, l game.Letter) float64 {
	p := float64(out.mixture[ownPart]) * float64(out.letters[l])
	for i := range e.Tables {
		p += float64(out.mixture[i] * e.Tables[i].Share(l))
	}
	return p
}

// Learn returns the loss in nats when l is the next letter, given a row of output, which it overwrites. It writes scale
// times the loss's gradient into dRow.
func (s SpellerNet) Learn(row, dRow []float32, e *counts.Evidence, l game.Letter, scale float32) float64 {
	out, d := s.read(row, e), s.split(dRow)
	p := out.chance(e, l)
	// Each part of the mixture gets gradient in proportion to its share of the letter's chance.
	own := float32(float64(out.mixture[ownPart]) * float64(out.letters[l]) / p)
	d.mixture[ownPart] = scale * (out.mixture[ownPart] - own)
	kernel.AddScaled(d.letters, scale*own, out.letters)
	d.letters[l] -= scale * own
	for i := range e.Tables {
		t := &e.Tables[i]
		d.mixture[i] = scale * out.mixture[i] * (1 - float32(float64(t.Share(l))/p))
		var slope, step float32
		for _, entry := range t.Entries {
			slope += d.letters[entry.Letter] * entry.Log
			step += d.letters[entry.Letter]
		}
		d.gates[2*i], d.gates[2*i+1] = gateScale*slope, gateScale*step
	}
	return -math.Log(p)
}
