package main

import (
	"slices"
	"unicode/utf8"
)

// Every corpus holds some text in other languages. A token counts as foreign if that text could account for its
// frequency.
const (
	// probes is how many of another language's commonest tokens measure its share of a corpus.
	probes = 200
	// minProbeLength leaves out short tokens, which are often words of both languages.
	minProbeLength = 4
	// nativeMargin is how many times more frequent a token must be than foreign text would make it, to count as native.
	// A higher margin drops more foreign words, but also loan words and words that two languages share.
	nativeMargin = 2
	// A token counts as foreign only if it is at least minTimesRarer times rarer here than in the other language. That
	// protects close relatives, such as Spanish and Portuguese, whose shared words overstate the share of foreign text.
	minTimesRarer = 50
	// rarest is the lowest frequency that wordfreq lists.
	rarest = 1e-8
)

// shareOf estimates how much of c is in the other corpus's language. It takes that language's commonest tokens, and
// returns the median ratio of their frequency in c to their frequency in other.
func (c corpus) shareOf(other corpus) float64 {
	var ratios []float64
	for _, t := range other.tokens {
		if len(ratios) == probes {
			break
		}
		if utf8.RuneCountInString(t.text) >= minProbeLength {
			ratios = append(ratios, c.frequency[t.text]/t.frequency)
		}
	}
	if len(ratios) == 0 {
		return 0
	}
	slices.Sort(ratios)
	return ratios[len(ratios)/2]
}

// nativeTokens returns a language's tokens without the foreign ones.
func (c corpus) nativeTokens(code string, references map[string]corpus) []token {
	foreign := map[string]bool{}
	for otherCode, other := range references {
		if otherCode == code {
			continue
		}
		limit := min(nativeMargin*c.shareOf(other), 1.0/minTimesRarer)
		for _, t := range other.tokens {
			explained := limit * t.frequency
			if explained < rarest {
				break
			}
			if c.frequency[t.text] < explained {
				foreign[t.text] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(c.tokens), func(t token) bool { return foreign[t.text] })
}
