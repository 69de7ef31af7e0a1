package meaning

import (
	"math"
	"unicode/utf8"
)

// Evidence holds a term's features or, with the same shape, the weights of the features. A term's score is the weighted
// sum of its features, and its chance is proportional to exp(score). Each feature is scaled to a few units at most.
type Evidence struct {
	Own      ownFeatures  `json:"own"`
	Category textFeatures `json:"category"`
	Clue     textFeatures `json:"clue"`
}

type (
	ownFeatures  [12]float32
	textFeatures [19]float32
)

// Numbers returns a pointer to each feature, in one flat slice.
func (e *Evidence) Numbers() (numbers []*float32) {
	for _, features := range [][]float32{e.Own[:], e.Category[:], e.Clue[:]} {
		for i := range features {
			numbers = append(numbers, &features[i])
		}
	}
	return numbers
}

// ownFeatures returns the features of a term that depend on neither the category nor the clue.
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

// closeCosine is a cosine that few unrelated words reach by chance.
const closeCosine = 0.35

// features returns the features that measure how well a term matches the text.
func (t *Text) features(id TermID) textFeatures {
	const leastNamed, leastAkin = 1e-5, 1e-4 // members count by how far their chance in a kind is above these
	r, isPhrase := &t.relevances[id], indicator(t.x.totals[id].parts > 0)
	isNamed, isWhole := indicator(r.named > 0), indicator(len(t.words) <= 2*len(t.mentions))
	named := float32(0)
	if r.named > 0 {
		named = log(1+r.named/leastNamed) / 3
	}
	perText := 1 / (t.specificity + 1)
	return textFeatures{
		4 * r.cosine, 4 * max(r.cosine-closeCosine, 0), 4 * r.closest, 4 * r.cosine * isPhrase,
		r.quoted, r.quoted * isPhrase,
		root(r.described) / 2, 2 * r.described * perText, 2 * r.nearlyDescribed * perText,
		root(r.defined) / 2, 2 * r.defined * perText, 2 * r.nearlyDefined * perText,
		root(r.described*r.defined) * perText,
		isNamed, named, named * isWhole, r.mentioned, 4 * r.cosine * isNamed * isWhole,
		root(root(r.akin / leastAkin)),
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

// Told holds a game's parsed category and clue. A text is nil if it was not given, or says nothing about the secret.
type Told struct{ Category, Clue *Text }

// Evidence returns all the features of a term, given a game's category and clue.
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

// Scores returns each term's score under the given weights, indexed by [TermID]. A barred term scores −∞.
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
