package meaning

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// Text is a parsed category or clue, with its relevance to each term. [Index.Parse] makes one.
type Text struct {
	x        *Index
	words    []string  // the keys of its words, without function words
	known    []TermID  // the terms of its rarest known words
	mentions []mention // the labels of kinds that it contains
	// specificity is the sum of [Index.specificity] over the stems of its known words.
	specificity float32
	relevances  []relevance // by term
}

// relevance measures, in several ways, how closely a text is related to one term.
type relevance struct {
	// cosine is the cosine between the term's vector and the text's vector. closest is the highest cosine between the
	// term and any single word of the text, scaled down for a common word.
	cosine, closest float32
	// quoted is the share of the term's words that occur in the text, in any form.
	quoted float32
	// described sums the specificity of the text's stems that occur in the term's description, and defined does the
	// same for its definition. nearlyDescribed and nearlyDefined count words that are only similar to the text's words.
	described, defined, nearlyDescribed, nearlyDefined float32
	// named is the term's chance within the kinds that the text mentions. mentioned is the share of the text's mentions
	// whose kinds hold the term.
	named, mentioned float32
	// akin is the term's chance within the kinds whose members' vectors lie near the text's vector.
	akin float32
}

// mostCompared is how many of a text's rarest words are compared with every term. It bounds the time for a long clue.
const mostCompared = 16

// Parse finds the words of a text, and the kinds that it mentions.
func (x *Index) Parse(text string) *Text {
	words := strings.Fields(x.Label(text))
	words = x.correctedToLabel(words[:min(len(words), mostWords)])
	return &Text{x: x, words: words, known: x.rarestKnown(words), mentions: x.mentions(words)}
}

// rarestKnown returns the terms of the known words, rarest first, without repeats and at most mostCompared of them.
func (x *Index) rarestKnown(words []string) []TermID {
	var known []TermID
	for _, word := range words {
		id, found := x.findForm(word)
		if !found {
			id, found = x.findInflection(word)
		}
		if found {
			known = append(known, id)
		}
	}
	slices.SortFunc(known, func(a, b TermID) int {
		return cmp.Or(cmp.Compare(x.Terms[a].Frequency, x.Terms[b].Frequency), cmp.Compare(a, b))
	})
	known = slices.Compact(known)
	return known[:min(len(known), mostCompared)]
}

// Unnamed returns the text as it would be read if the language lacked the kinds that the text mentions. Such texts
// serve as extra examples when [Fitted].Related is fitted.
func (t *Text) Unnamed() *Text {
	unnamed := &Text{x: t.x, words: t.words, known: t.known}
	var hidden []KindID
	for _, m := range t.mentions {
		hidden = append(hidden, m.kinds...)
	}
	unnamed.compare(hidden)
	return unnamed
}

// compare computes the text's relevance to every term, unless that is done already. The hidden kinds add nothing to a
// term's akin.
func (t *Text) compare(hidden []KindID) {
	if t.relevances != nil {
		return
	}
	t.relevances = make([]relevance, len(t.x.Terms))
	t.compareWords()
	t.comparePhrases()
	t.followMentions()
	t.findAkin(hidden)
}

// compareWords sets the cosines of the single words, and looks for the text's words in descriptions and definitions.
// The text's vector is the sum of its words' unit vectors, each times its salience.
func (t *Text) compareWords() {
	x := t.x
	sums, closest := make([]float32, len(x.Vectors)), make([]float32, len(x.Vectors))
	for _, id := range t.known {
		word := &x.Terms[id]
		var cosines []float32
		if word.Vector != NoVector {
			cosines = x.cosines(word.Vector)
		}
		salience := word.salience()
		for i, cosine := range cosines {
			sums[i] += salience * cosine
			closest[i] = max(closest[i], cosine*min(1, 4*salience))
		}
		t.findInGlosses(word, cosines)
	}
	squaredLength := float32(1e-12) // not 0, so that a text without vectors causes no division by zero
	for _, id := range t.known {
		if word := &x.Terms[id]; word.Vector != NoVector {
			squaredLength += word.salience() * sums[word.Vector]
		}
	}
	length := root(squaredLength)
	for id := range x.Terms {
		if vector := x.Terms[id].Vector; vector != NoVector {
			t.relevances[id].cosine, t.relevances[id].closest = sums[vector]/length, closest[vector]
		}
	}
}

// similarCosine is the lowest cosine at which two words can stand for each other in a description. A lower limit would
// cost time, and add little.
const similarCosine = 0.4

// findInGlosses credits the terms whose descriptions or definitions contain a word, or a similar word. cosines is nil
// for a word without a vector.
func (t *Text) findInGlosses(word *Term, cosines []float32) {
	x := t.x
	stem := &x.Terms[word.Stem]
	specificity := x.specificity(stem)
	t.specificity += specificity
	for _, id := range stem.Describes {
		t.relevances[id].described += specificity
	}
	for _, id := range stem.Defines {
		t.relevances[id].defined += specificity
	}
	described, defined := map[TermID]float32{}, map[TermID]float32{} // by term, for its most similar word
	for i := range x.Terms {
		other := &x.Terms[i]
		switch {
		case other.Stem == word.Stem:
			t.relevances[i].quoted = 1
		case cosines != nil && other.Vector != NoVector && cosines[other.Vector] >= similarCosine:
			otherStem := &x.Terms[other.Stem]
			likeness := cosines[other.Vector] * min(specificity, x.specificity(otherStem))
			for _, id := range otherStem.Describes {
				described[id] = max(described[id], likeness)
			}
			for _, id := range otherStem.Defines {
				defined[id] = max(defined[id], likeness)
			}
		}
	}
	for id, likeness := range described {
		t.relevances[id].nearlyDescribed += likeness
	}
	for id, likeness := range defined {
		t.relevances[id].nearlyDefined += likeness
	}
}

// comparePhrases gives each phrase the mean cosine, closest and quoted of its words, weighted by their salience.
func (t *Text) comparePhrases() {
	for i := range t.x.Terms {
		word, own := &t.x.Terms[i], &t.relevances[i]
		for _, id := range word.PartOf {
			phrase, share := &t.relevances[id], word.salience()/t.x.totals[id].parts
			phrase.cosine += share * own.cosine
			phrase.closest += share * own.closest
			phrase.quoted += share * own.quoted
		}
	}
}

// followMentions shares a weight of 1 among the members of the kinds that the text mentions.
func (t *Text) followMentions() {
	for _, m := range t.mentions {
		held := make([]bool, len(t.relevances))
		t.x.spreadAmong(m.kinds, 1/float64(len(t.mentions)), t.x.byFame(func(id TermID, share float64) {
			t.relevances[id].named += float32(share)
			if !held[id] {
				held[id] = true
				t.relevances[id].mentioned += 1 / float32(len(t.mentions))
			}
		}))
	}
}

// kinSharpness says how much likelier a kind is for each unit of its members' mean cosine, in nats. It was set by hand.
const kinSharpness = 25

// findAkin shares a weight of 1 among the kinds whose members lie nearest to the text.
func (t *Text) findAkin(hidden []KindID) {
	weights, total := make([]float64, len(t.x.Kinds)), 0.0
	for id, kind := range t.x.Kinds {
		sum := 0.0
		for _, member := range kind.Members {
			sum += member.Fame * float64(t.relevances[member.Term].cosine)
		}
		if !slices.Contains(hidden, KindID(id)) {
			weights[id] = math.Exp(kinSharpness * sum / (t.x.fames[id] + 1)) // the 1 keeps a tiny kind from winning by chance
			total += weights[id]
		}
	}
	for id, kind := range t.x.Kinds {
		perFame := weights[id] / total / t.x.fames[id]
		for _, member := range kind.Members {
			t.relevances[member.Term].akin += float32(perFame * member.Fame)
		}
	}
}

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }
