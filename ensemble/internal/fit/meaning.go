package main

import (
	"cmp"
	"log"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/meaning"
)

// Real games have few clues, so the fit also uses the decks' clues. Each step says how many rows give one clue.
const englishDeckStep, otherDeckStep = 2, 12

// fitMeaning fits the weights of the evidence, and then the trust in each kind of reading, to a file of real games.
func fitMeaning(gamesPath, out string, rng *rand.Rand) error {
	all := languageCache{}
	categories, clues, err := all.readGames(gamesPath)
	if err != nil {
		return err
	}
	clueGroups := slices.Clone(clues)
	for i, t := range clues { // a clue must also work alone
		if i%3 == 0 {
			alone := *t
			alone.Category = ""
			clueGroups = append(clueGroups, &alone)
		}
	}
	for _, code := range languages.Codes() {
		step := otherDeckStep
		if code == languages.English {
			step = englishDeckStep
		}
		clueGroups = append(clueGroups, all.of(code).deckClues(step)...)
	}
	fitted := &meaning.Fitted{
		Named:   fitEvidence("categories that name a kind", categories, namedTexts, rng),
		Related: fitEvidence("categories that name none", categories, unnamedTexts, rng),
		Clued:   fitEvidence("clues", clueGroups, cluedTexts, rng),
	}
	fitted.Trust = fitTrust(slices.Concat(categories, clues), fitted)
	return writeJSON(out, fitted, "")
}

// A textsOf returns a group's category and clue in the form that one set of weights is fitted on. It returns the zero
// value if that set does not use the group.
type textsOf func(*secretGroup) meaning.Told

func namedTexts(t *secretGroup) meaning.Told {
	if told := t.texts(); told.Category != nil && told.Category.Kinds() != nil {
		return told
	}
	return meaning.Told{}
}

func unnamedTexts(t *secretGroup) meaning.Told {
	if told := t.texts(); told.Category != nil {
		return meaning.Told{Category: told.Category.Unnamed()}
	}
	return meaning.Told{}
}

func cluedTexts(t *secretGroup) meaning.Told {
	if told := t.texts(); told.Clue != nil {
		return told
	}
	return meaning.Told{}
}

// example is a training example: the evidence for one group's secrets, and for a sample of all terms as their rivals.
type example struct {
	picked  []float64   // the sum of the secrets' evidence, each times its weight
	weight  float64     // the sum of the secrets' weights
	rivals  [][]float64 // the evidence for each rival
	offsets []float64   // the log of how many terms each rival stands for
}

// fitEvidence fits in rounds, since the rivals that matter are those that the weights so far find likely.
func fitEvidence(what string, groups []*secretGroup, texts textsOf, rng *rand.Rand) (weights meaning.Evidence) {
	const rounds, iterations = 3, 300
	for round := range rounds {
		var examples []example
		for i, t := range groups {
			isSkipped := round < rounds-1 && len(t.secrets) == 1 && i%4 != 0 // early rounds need fewer examples
			if isSkipped {
				continue
			}
			if l := newExample(t, texts(t), &weights, rng); l.weight > 0 {
				examples = append(examples, l)
			}
		}
		log.Printf("%s: %d lessons", what, len(examples))
		for i, w := range minimise(what, numbersOf(weights), iterations, lossOf(examples)) {
			*weights.Numbers()[i] = float32(w)
		}
	}
	return weights
}

func numbersOf(e meaning.Evidence) (numbers []float64) {
	for _, n := range e.Numbers() {
		numbers = append(numbers, float64(*n))
	}
	return numbers
}

// newExample leaves out any secret that is not a [meaning.Term]. [fitTrust] accounts for such secrets.
func newExample(t *secretGroup, told meaning.Told, weights *meaning.Evidence, rng *rand.Rand) (l example) {
	const byChance, uniformly = 500, 300 // about how many rivals are drawn in each way
	if told == (meaning.Told{}) {
		return l
	}
	x := t.Meanings()
	scores := x.Scores(told, weights)
	l.picked = make([]float64, len(weights.Numbers()))
	isPicked := map[meaning.TermID]bool{}
	for _, secret := range t.secrets {
		if terms := t.byLetters[t.letters(secret)]; terms != nil {
			id := slices.MaxFunc(terms, func(a, b meaning.TermID) int { return cmp.Compare(scores[a], scores[b]) })
			floats.AddScaled(l.picked, t.weight(), numbersOf(x.Evidence(told, id)))
			l.weight, isPicked[id] = l.weight+t.weight(), true
		}
	}
	const flattening = 0.7 // the next weights may favour other rivals
	best, chances := slices.Max(scores), make([]float64, len(scores))
	for id, score := range scores {
		chances[id] = math.Exp(flattening * float64(score-best))
	}
	more := math.Sqrt(float64(len(t.secrets)))
	floats.Scale(more*byChance/floats.Sum(chances), chances)
	for id, chance := range chances {
		drawn := min(chance+more*uniformly/float64(len(chances)), 1)
		if isPicked[meaning.TermID(id)] {
			drawn = 1
		}
		if !x.Terms[id].Barred && rng.Float64() < drawn {
			l.rivals = append(l.rivals, numbersOf(x.Evidence(told, meaning.TermID(id))))
			l.offsets = append(l.offsets, -math.Log(drawn))
		}
	}
	return l
}

// lossOf returns the mean surprise at the secrets, with a small penalty on the size of the weights.
func lossOf(examples []example) lossFunc {
	const penalty = 2 // it weighs as much as two secrets
	total := 0.0
	for _, l := range examples {
		total += l.weight
	}
	return func(weights, gradient []float64) (loss float64) {
		for _, l := range examples {
			logits := slices.Clone(l.offsets)
			for i, rival := range l.rivals {
				logits[i] += floats.Dot(weights, rival)
			}
			logTotal := floats.LogSumExp(logits)
			loss += l.weight*logTotal - floats.Dot(weights, l.picked)
			for i, rival := range l.rivals {
				floats.AddScaled(gradient, l.weight*math.Exp(logits[i]-logTotal), rival)
			}
			floats.Sub(gradient, l.picked)
		}
		floats.AddScaled(gradient, penalty, weights)
		floats.Scale(1/total, gradient)
		return (loss + penalty/2*floats.Dot(weights, weights)) / total
	}
}
