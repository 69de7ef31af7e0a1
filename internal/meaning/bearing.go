package meaning

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// Text is a category or a clue, and how it bears on each of the terms.
type Text struct {
	x        *Index
	words    []string  // that say something, as keys
	known    []TermID  // of those words
	mentions []mention // of kinds
	// specificity is that of all its stems together.
	specificity float32
	bearings    []bearing // by term
}

// bearing is how a text stands to one term.
type bearing struct {
	// cosine is that of the term's vector with the text's, and closest the highest with any one word's.
	cosine, closest float32
	// quoted is the share of the term that stands in the text.
	quoted float32
	// described and defined sum the specificity of the text's stems that the term's description has, and that its
	// definition has. The other two count words that are only like the text's.
	described, defined, nearlyDescribed, nearlyDefined float32
	// named is the term's chance in the kinds that the text mentions, and mentioned the share of the mentions that hold it.
	named, mentioned float32
	// akin is its chance in the kinds whose members lie near the text.
	akin float32
}

// mostCompared bounds the time that a long clue takes: only so many of its rarest words are compared with every term.
const mostCompared = 16

// Parse finds the words of a text, and the kinds that it mentions.
func (x *Index) Parse(text string) *Text {
	words := strings.Fields(x.Label(text))
	words = x.respelled(words[:min(len(words), mostWords)])
	return &Text{x: x, words: words, known: x.rarestKnown(words), mentions: x.mentions(words)}
}

// rarestKnown returns the terms of some words, each once, as many as are compared.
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

// Unnamed returns the text as it would be read if the language lacked the kinds that it mentions. The weights for
// texts that mention none are fitted on those too.
func (t *Text) Unnamed() *Text {
	unnamed := &Text{x: t.x, words: t.words, known: t.known}
	var hidden []KindID
	for _, m := range t.mentions {
		hidden = append(hidden, m.kinds...)
	}
	unnamed.compare(hidden)
	return unnamed
}

// compare works out the bearings, unless that is done. No term is akin through one of the hidden kinds.
func (t *Text) compare(hidden []KindID) {
	if t.bearings != nil {
		return
	}
	t.bearings = make([]bearing, len(t.x.Terms))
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
	squaredLength := float32(1e-12) // which a text without vectors can be divided by
	for _, id := range t.known {
		if word := &x.Terms[id]; word.Vector != NoVector {
			squaredLength += word.salience() * sums[word.Vector]
		}
	}
	length := root(squaredLength)
	for id := range x.Terms {
		if vector := x.Terms[id].Vector; vector != NoVector {
			t.bearings[id].cosine, t.bearings[id].closest = sums[vector]/length, closest[vector]
		}
	}
}

// likeWord is the cosine from which two words can stand for each other in a description. A lower one costs time, and
// adds little.
const likeWord = 0.4

// findInGlosses notes the terms whose descriptions or definitions have a word, or one like it. A word without a
// vector has no cosines.
func (t *Text) findInGlosses(word *Term, cosines []float32) {
	x := t.x
	stem := &x.Terms[word.Stem]
	specificity := x.specificity(stem)
	t.specificity += specificity
	for _, id := range stem.Describes {
		t.bearings[id].described += specificity
	}
	for _, id := range stem.Defines {
		t.bearings[id].defined += specificity
	}
	described, defined := map[TermID]float32{}, map[TermID]float32{} // by the likest word
	for i := range x.Terms {
		other := &x.Terms[i]
		switch {
		case other.Stem == word.Stem:
			t.bearings[i].quoted = 1
		case cosines != nil && other.Vector != NoVector && cosines[other.Vector] >= likeWord:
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
		t.bearings[id].nearlyDescribed += likeness
	}
	for id, likeness := range defined {
		t.bearings[id].nearlyDefined += likeness
	}
}

// comparePhrases takes a phrase as the mean of its words.
func (t *Text) comparePhrases() {
	for i := range t.x.Terms {
		word, own := &t.x.Terms[i], &t.bearings[i]
		for _, id := range word.PartOf {
			phrase, share := &t.bearings[id], word.salience()/t.x.totals[id].parts
			phrase.cosine += share * own.cosine
			phrase.closest += share * own.closest
			phrase.quoted += share * own.quoted
		}
	}
}

// followMentions shares a weight of 1 among the members of the kinds that the text mentions.
func (t *Text) followMentions() {
	for _, m := range t.mentions {
		held := make([]bool, len(t.bearings))
		t.x.spreadAmong(m.kinds, 1/float64(len(t.mentions)), t.x.byFame(func(id TermID, share float64) {
			t.bearings[id].named += float32(share)
			if !held[id] {
				held[id] = true
				t.bearings[id].mentioned += 1 / float32(len(t.mentions))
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
			sum += member.Fame * float64(t.bearings[member.Term].cosine)
		}
		if !slices.Contains(hidden, KindID(id)) {
			weights[id] = math.Exp(kinSharpness * sum / (t.x.fames[id] + 1)) // the 1 keeps a tiny kind from winning by chance
			total += weights[id]
		}
	}
	for id, kind := range t.x.Kinds {
		perFame := weights[id] / total / t.x.fames[id]
		for _, member := range kind.Members {
			t.bearings[member.Term].akin += float32(perFame * member.Fame)
		}
	}
}

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }
