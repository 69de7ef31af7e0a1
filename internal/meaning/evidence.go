package meaning

import (
	"math"
	"unicode/utf8"
)

// Evidence is what speaks for a term, or the weight of each of those features. A term's score is the weighted sum, and
// its chance grows as e to that power. Each feature is scaled to a few units at most.
type Evidence struct {
	Own      ownFeatures  `json:"own"`
	Category textFeatures `json:"category"`
	Clue     textFeatures `json:"clue"`
}

type (
	ownFeatures  [12]float32
	textFeatures [19]float32
)

// Numbers returns all the features in a row.
func (e *Evidence) Numbers() (numbers []*float32) {
	for _, features := range [][]float32{e.Own[:], e.Category[:], e.Clue[:]} {
		for i := range features {
			numbers = append(numbers, &features[i])
		}
	}
	return numbers
}

// ownFeatures returns what speaks for a term whatever is told.
func (x *Index) ownFeatures(id TermID) ownFeatures {
	const usualPick, rarestPick, likeliestPick = 1e-5, 1e-9, 1e-3
	term, totals := &x.Terms[id], &x.totals[id]
	isPhrase := indicator(totals.parts > 0)
	pick := (1 - isPhrase) * log(float32((min(term.Pick, likeliestPick)+rarestPick)/usualPick)) / 2
	isCollected, fame := indicator(totals.fame > 0), float32(0)
	if totals.fame > 0 {
		fame = log(totals.fame)
	}
	letters := float32(min(utf8.RuneCountInString(term.Text), 24))
	return ownFeatures{
		pick, pick * pick / 4, pick * isCollected,
		isPhrase, isPhrase * letters / 10, indicator(letters < 4),
		indicator(term.Vector == NoVector) - isPhrase,
		isCollected, fame,
		log(1+totals.description) / 2, log(1+totals.definition) / 2,
		indicator(term.Stem != id),
	}
}

// closeCosine is one that few words reach by chance.
const closeCosine = 0.35

// features returns what a text says for a term.
func (t *Text) features(id TermID) textFeatures {
	const leastNamed, leastAkin = 1e-5, 1e-4 // members count by how far their chance in a kind is above these
	b, isPhrase := &t.bearings[id], indicator(t.x.totals[id].parts > 0)
	isNamed, isWhole := indicator(b.named > 0), indicator(len(t.words) <= 2*len(t.mentions))
	named := float32(0)
	if b.named > 0 {
		named = log(1+b.named/leastNamed) / 3
	}
	perText := 1 / (t.specificity + 1)
	return textFeatures{
		4 * b.cosine, 4 * max(b.cosine-closeCosine, 0), 4 * b.closest, 4 * b.cosine * isPhrase,
		b.quoted, b.quoted * isPhrase,
		root(b.described) / 2, 2 * b.described * perText, 2 * b.nearlyDescribed * perText,
		root(b.defined) / 2, 2 * b.defined * perText, 2 * b.nearlyDefined * perText,
		root(b.described*b.defined) * perText,
		isNamed, named, named * isWhole, b.mentioned, 4 * b.cosine * isNamed * isWhole,
		root(root(b.akin / leastAkin)),
	}
}

func dot(weights, features []float32) (sum float32) {
	for i, weight := range weights {
		sum += weight * features[i]
	}
	return sum
}

func log(x float32) float32 { return float32(math.Log(float64(x))) }

func indicator(holds bool) float32 {
	if holds {
		return 1
	}
	return 0
}

// Told is the texts that a game gives. One that was not given, or that says nothing, is nil.
type Told struct{ Category, Clue *Text }

// Evidence returns all that speaks for a term.
func (x *Index) Evidence(told Told, id TermID) (e Evidence) {
	e.Own = x.ownFeatures(id)
	if told.Category != nil {
		told.Category.compare(nil)
		e.Category = told.Category.features(id)
	}
	if told.Clue != nil {
		told.Clue.compare(nil)
		e.Clue = told.Clue.features(id)
	}
	return e
}

// Scores returns that of each term under some weights. A barred term's is −∞.
func (x *Index) Scores(told Told, weights *Evidence) []float32 {
	scores := make([]float32, len(x.Terms))
	for id := range scores {
		e := x.Evidence(told, TermID(id))
		scores[id] = dot(weights.Own[:], e.Own[:]) + dot(weights.Category[:], e.Category[:]) + dot(weights.Clue[:], e.Clue[:])
		if x.Terms[id].Barred {
			scores[id] = float32(math.Inf(-1))
		}
	}
	return scores
}
