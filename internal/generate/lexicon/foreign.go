package main

import (
	"slices"
	"unicode/utf8"
)

// Every corpus holds some text in other languages. A token is foreign if that text explains it.
const (
	// probes is how many of another language's commonest tokens measure its share of a corpus.
	probes = 200
	// minProbeLength leaves out short tokens, which are often words of both languages.
	minProbeLength = 4
	// nativeMargin is how many times more often than foreign text explains a token must occur. More
	// drops more foreign words, but also loan words and words that two languages share.
	nativeMargin = 2
	// minRarity is how many times rarer than in the other language a foreign token is at least. It
	// guards close relatives, such as Spanish and Portuguese, whose shared words overstate the share.
	minRarity = 50
	// rarest is the lowest frequency that wordfreq lists.
	rarest = 1e-8
)

// shareOf estimates how much of c is in the other corpus's language: the median, over that language's
// commonest tokens, of how much rarer they are in c.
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
		limit := min(nativeMargin*c.shareOf(other), 1.0/minRarity)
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
