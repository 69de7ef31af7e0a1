package habits

import (
	"cmp"
	"slices"
	"sync"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/meaning"
	"github.com/hangman/hangman/internal/message"
)

// These numbers were set by hand, on the secrets of real games.
var (
	// memberShares is how often a setter who keeps to a collection picks one of its members. Some setters keep to it
	// closely, and some have a theme that only overlaps it.
	memberShares = [2]float64{0.9, 0.5}
	// formShares is how often a member is set in each form.
	formShares = [meaning.Forms]float64{meaning.Whole: 0.8, meaning.Joined: 0.08, meaning.Part: 0.12}
)

const (
	// relatedShare is how often a setter with a theme picks a word near the last few in meaning, when not picking from
	// a collection.
	relatedShare = 0.6
	// mostRatio caps one secret's likelihood ratio for a collection, since collections hold odd members too.
	mostRatio = 1000
	// steady is the chance that the next secret is from the same setter, with the same theme.
	steady = 0.92
	// A source costs time at every move. So at most mostCollections collections become sources, and a source is left
	// out if its chance of giving the next secret is below leastShare.
	mostCollections, leastShare = 4, 0.02
)

// themes holds a language's collections (each a [meaning.KindID]), as habits and as sources.
type themes struct {
	*meaning.Themes
	alphabet game.Alphabet
	atFirst  []float64 // the chances of their habits
	sources  []func() prior.Likely
}

// newThemes returns nil for a language that has no meanings.
func newThemes(lang *language.Language) *themes {
	if lang.Meanings() == nil {
		return nil
	}
	t := &themes{Themes: meaning.NewThemes(lang.Meanings()), alphabet: lang.List.Alphabet()}
	for id := range meaning.KindID(t.Len()) {
		t.atFirst = append(t.atFirst, slices.Repeat([]float64{t.Breadth(id)}, len(memberShares))...)
		t.sources = append(t.sources, sync.OnceValue(func() prior.Likely { return prior.NewLikely(t.alphabet, t.Members(id)) }))
	}
	scale(collectionsAtFirst/sum(t.atFirst), t.atFirst)
	return t
}

// keepingTo returns the habit of keeping to a collection. Closeness is an index into memberShares.
func keepingTo(collection meaning.KindID, closeness int) habit {
	return firstCollection + habit(int(collection)*len(memberShares)+closeness)
}

// collectionRatios does the work of [belief.ratios] for the habits of keeping to a collection.
func collectionRatios(e *evidence, affinity float64, ratios []float64) {
	outside := 1 - relatedShare + relatedShare*affinity
	for h := int(firstCollection); h < len(ratios); h += len(memberShares) {
		for closeness, share := range memberShares {
			ratios[h+closeness] = (1 - share) * outside
		}
	}
	for _, m := range e.collections {
		inside := min(dot(formShares[:], m.Chances[:]), mostRatio)
		for closeness, share := range memberShares {
			ratios[keepingTo(m.Kind, closeness)] += share * inside
		}
	}
}

// likelyCollection is a collection that the setter may be keeping to.
type likelyCollection struct {
	id     meaning.KindID
	chance float64 // that the setter keeps to it
	share  float64 // the chance that the next secret is one of its members
}

// likelyCollections returns the collections that are worth adding as sources, the likeliest first. It also returns the
// chance that the next secret is a word near the last few in meaning.
func (b *belief) likelyCollections() (collections []likelyCollection, nearShare float64) {
	nearShare = steady * b.chances[related] * relatedShare
	for id := range meaning.KindID(b.themes.Len()) {
		collection := likelyCollection{id: id}
		for closeness, share := range memberShares {
			chance := b.chances[keepingTo(id, closeness)]
			collection.chance += chance
			collection.share += steady * chance * share
			nearShare += steady * chance * (1 - share) * relatedShare
		}
		if collection.share >= leastShare {
			collections = append(collections, collection)
		}
	}
	slices.SortStableFunc(collections, func(a, b likelyCollection) int { return cmp.Compare(b.chance, a.chance) })
	return collections[:min(len(collections), mostCollections)], nearShare
}

// addThemes adds the sources of the likely themes, and returns their total weight. The language's own sources weigh 1.
func (b *belief) addThemes(h *Habits) (weight float64) {
	collections, nearShare := b.likelyCollections()
	if nearShare < leastShare || b.words == nil {
		nearShare = 0
	}
	rest := 1 - nearShare
	for _, collection := range collections {
		rest -= collection.share
	}
	for _, collection := range collections {
		h.add(b.themes.sources[collection.id](), trustOf(collection.share/rest, b.forms(collection.id)))
	}
	if nearShare > 0 {
		near := prior.NewLikely(b.themes.alphabet, b.themes.Near(b.meanings.Direction(), b.words))
		h.add(near, trustOf(nearShare/rest, [meaning.Forms]float64{meaning.Whole: 1}))
	}
	b.conclude(h, collections)
	return (1 - rest) / rest
}

// forms returns how often this setter sets a collection's members in each form.
func (b *belief) forms(collection meaning.KindID) [meaning.Forms]float64 {
	counts := formShares // the prior, which weighs as much as one secret
	for _, e := range b.seen {
		ratios := e.in(collection)
		multiply(ratios[:], formShares[:])
		addScaled(counts[:], 1/(1+sum(ratios[:])), ratios[:]) // the 1 is a usual setter's ratio
	}
	scale(1/sum(counts[:]), counts[:])
	return counts
}

// trustOf weighs a theme's sources. Phrases get the trust that they have under a category that names a collection,
// scaled down if the theme's odds are lower than that category's.
func trustOf(odds float64, forms [meaning.Forms]float64) meaning.Trust {
	named := meaning.Shipped().Trust[meaning.Basis(game.Named)]
	share := min(odds/named.Word, 1)
	return meaning.Trust{
		Word: odds * forms[meaning.Whole], Joined: odds * forms[meaning.Joined], Part: odds * forms[meaning.Part],
		Phrase: share * named.Phrase, InPhrase: share * named.InPhrase,
	}
}

// conclude names the likeliest theme, if the setter likely has one.
func (b *belief) conclude(h *Habits, collections []likelyCollection) {
	const likely, fitToName = 0.6, 0.3
	if b.chances[related]+sum(b.chances[firstCollection:]) < likely {
		return
	}
	if collections != nil && collections[0].chance >= fitToName {
		if count := b.runOfMembers(collections[0].id); count > 1 {
			h.Conclusion = message.Note("setter_theme", "The last {count} secrets look like {theme}", count, b.themes.Name(collections[0].id))
		}
	} else if count := b.run(related); count > 1 {
		h.Conclusion = message.Note("setter_related", "The last {count} secrets are related in meaning", count)
	}
}

// runOfMembers returns the length of the run of latest secrets that are nearly all members of a collection.
func (b *belief) runOfMembers(collection meaning.KindID) int {
	const outsider, mostTelling = 0.1, 20 // so that a member makes up for about one non-member
	return b.runBy(func(seen int) float64 {
		ratios := b.seen[seen].in(collection)
		return min(outsider+dot(formShares[:], ratios[:]), mostTelling)
	})
}
