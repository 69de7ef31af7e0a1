package habits

import (
	"math"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/meaning"
	"github.com/hangman/hangman/internal/message"
)

// habit is a state of the hidden Markov model.
type habit int

// The habits. From firstCollection on come two habits for each collection: see [keepingTo].
const (
	usual    habit = iota // picks as most people do
	obscure               // picks rare words as readily as everyday ones
	tricky                // picks words for their rare letters
	unlisted              // picks words that the list lacks
	related               // picks words that are like the last few in meaning
	firstCollection
)

// These numbers were set by hand, on the secrets of real games.
const (
	// lasting is the chance that a habit lasts to the next game. A higher value learns a little more from a steady
	// setter, and loses more games when the setter changes.
	lasting = 0.95
	// followed is how many of the latest distinct secrets count. Older secrets would change next to nothing.
	followed = 40
	// The chances of the habits before any secret is seen. All the collections share collectionsAtFirst.
	usualAtFirst, obscureAtFirst, trickyAtFirst, unlistedAtFirst, relatedAtFirst, collectionsAtFirst = 0.45, 0.03, 0.04, 0.02, 0.06, 0.4
)

// belief is the chance of each habit, given some secrets.
type belief struct {
	chances    []float64
	themes     *themes         // nil if themes are not tracked
	seen       []*evidence     // oldest first
	affinities []float64       // how near in meaning each seen secret is to the secrets before it
	words      []*meaning.Word // the seen secrets that have a vector
	meanings   meaning.Sum     // the sum of their vectors
}

// atFirst returns the habits' chances before any secret is seen. A habit that does not apply has a chance of 0.
func (l *Learner) atFirst(known Known, t *themes) []float64 {
	chances := make([]float64, firstCollection)
	chances[usual] = usualAtFirst
	if known.Kind == prior.Any {
		chances[tricky] = trickyAtFirst
		if l.language.HasUsage() { // its lexicon is so large that no setter keeps to unlisted words
			chances[obscure] = obscureAtFirst
		} else {
			chances[unlisted] = unlistedAtFirst
		}
	}
	if t != nil {
		chances[related] = relatedAtFirst
		chances = append(chances, t.atFirst...)
	}
	scale(1/sum(chances), chances)
	return chances
}

// follow runs the forward algorithm over distinct secrets, oldest first.
func (l *Learner) follow(secrets []*secret, known Known) *belief {
	b := new(belief)
	if known.Kind != prior.Unlisted {
		b.themes = l.themes()
	}
	atFirst := l.atFirst(known, b.themes)
	b.chances = append(b.chances, atFirst...)
	ratios := make([]float64, len(atFirst))
	for i, s := range secrets[max(0, len(secrets)-followed):] {
		b.see(s.evidence())
		b.ratios(i, ratios)
		scale(lasting, b.chances)
		addScaled(b.chances, 1-lasting, atFirst)
		multiply(b.chances, ratios)
		scale(1/sum(b.chances), b.chances)
	}
	if known.Theme { // themes were tracked only so that a themed secret does not look rare or tricky
		b.themes = nil
	}
	return b
}

// meaningMemory is the factor by which the weight of a secret's vector decays with each later secret.
const meaningMemory = 0.9

func (b *belief) see(e *evidence) {
	affinity := 1.0
	if e.word != nil && b.themes != nil {
		if b.words != nil {
			direction := b.meanings.Direction()
			affinity = meaning.Affinity(direction.Cosine(&e.word.Vector))
		}
		b.words = append(b.words, e.word)
		b.meanings.Add(&e.word.Vector, meaningMemory)
	}
	b.seen, b.affinities = append(b.seen, e), append(b.affinities, affinity)
}

// ratios sets each habit's likelihood ratio for b.seen[seen]: how many times likelier that secret is under the habit
// than from a usual setter.
func (b *belief) ratios(seen int, ratios []float64) {
	const stray = 0.1 // how often a setter of rare or tricky words picks an ordinary one
	e := b.seen[seen]
	ratios[usual] = 1
	ratios[obscure] = stray + (1-stray)*e.obscure
	ratios[tricky] = stray + (1-stray)*e.tricky
	ratios[unlisted] = e.unlisted
	ratios[related] = 1 - relatedShare + relatedShare*b.affinities[seen]
	if len(ratios) > int(firstCollection) {
		collectionRatios(e, b.affinities[seen], ratios)
	}
}

// run returns the length of the run of latest secrets that best supports a habit. The habit must come before
// [firstCollection].
func (b *belief) run(h habit) int {
	return b.runBy(func(seen int) float64 {
		var ratios [firstCollection]float64
		b.ratios(seen, ratios[:])
		return ratios[h]
	})
}

// runBy returns the length of the run of latest secrets whose ratios have the highest product.
func (b *belief) runBy(ratio func(seen int) float64) (count int) {
	sum, best := 0.0, math.Inf(-1)
	for back := 1; back <= len(b.seen); back++ {
		if sum += math.Log(ratio(len(b.seen) - back)); sum >= best {
			count, best = back, sum
		}
	}
	return count
}

// style is a habit that the solver answers by switching to another [prior.Kind].
type style struct {
	habit habit
	kind  prior.Kind
	// needed is the chance that the habit needs for the switch. It is higher where a mistake costs more.
	needed     float64
	conclusion func(count int) game.Note
}

var styles = []style{
	{unlisted, prior.Unlisted, 0.9, func(count int) game.Note {
		return message.Note("setter_unlisted", "The last {count} secrets are not in the word list", count)
	}},
	{tricky, prior.Tricky, 0.6, func(count int) game.Note {
		return message.Note("setter_tricky", "The last {count} secrets look picked for their rare letters", count)
	}},
	{obscure, prior.Obscure, 0.7, func(count int) game.Note {
		return message.Note("setter_obscure", "The last {count} secrets are mostly rare words", count)
	}},
}

// style returns the setter's style, if any is likely enough.
func (b *belief) style() (style, bool) {
	for _, s := range styles {
		if b.chances[s.habit] >= s.needed && b.run(s.habit) > 1 {
			return s, true
		}
	}
	return style{}, false
}
