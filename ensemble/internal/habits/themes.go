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
	// memberShares is how often a setter who keeps to a kind picks one of its members. Some keep to it closely, and
	// some have a theme that only overlaps it.
	memberShares = [2]float64{0.9, 0.5}
	// formShares is how often a member is set in each form.
	formShares = [meaning.Forms]float64{meaning.Whole: 0.8, meaning.Joined: 0.08, meaning.Part: 0.12}
)

const (
	// relatedShare is how often a setter with a theme picks a word near the last few, when it is no member of a kind.
	relatedShare = 0.6
	// mostRatio bounds what one secret says for a kind, since collections hold odd members too.
	mostRatio = 1000
	// steady is the chance that the next secret is from the same setter, with the same theme.
	steady = 0.92
	// A source costs time at every move. So only so many kinds are played, and no source with less than such a share.
	mostKinds, leastShare = 4, 0.02
)

// themes is a language's kinds, as habits and as sources.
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
	scale(kindsAtFirst/sum(t.atFirst), t.atFirst)
	return t
}

// keepingTo returns the habit of keeping to a kind, as closely as one of the memberShares says.
func keepingTo(kind meaning.KindID, closeness int) habit {
	return firstKind + habit(int(kind)*len(memberShares)+closeness)
}

// kindRatios does the work of [belief.ratios] for the habits of keeping to a kind.
func kindRatios(e *evidence, affinity float64, ratios []float64) {
	outside := 1 - relatedShare + relatedShare*affinity
	for h := int(firstKind); h < len(ratios); h += len(memberShares) {
		for closeness, share := range memberShares {
			ratios[h+closeness] = (1 - share) * outside
		}
	}
	for _, m := range e.kinds {
		inside := min(dot(formShares[:], m.Chances[:]), mostRatio)
		for closeness, share := range memberShares {
			ratios[keepingTo(m.Kind, closeness)] += share * inside
		}
	}
}

// likelyKind is one that the setter may be keeping to.
type likelyKind struct {
	id     meaning.KindID
	chance float64 // of that
	share  float64 // the chance that the next secret is one of its members
}

// likelyKinds returns those that are worth playing, the likeliest first. It also returns the chance that the next secret
// is a word near the last few.
func (b *belief) likelyKinds() (kinds []likelyKind, nearShare float64) {
	nearShare = steady * b.chances[related] * relatedShare
	for id := range meaning.KindID(b.themes.Len()) {
		kind := likelyKind{id: id}
		for closeness, share := range memberShares {
			chance := b.chances[keepingTo(id, closeness)]
			kind.chance += chance
			kind.share += steady * chance * share
			nearShare += steady * chance * (1 - share) * relatedShare
		}
		if kind.share >= leastShare {
			kinds = append(kinds, kind)
		}
	}
	slices.SortStableFunc(kinds, func(a, b likelyKind) int { return cmp.Compare(b.chance, a.chance) })
	return kinds[:min(len(kinds), mostKinds)], nearShare
}

// addThemes adds the sources of the likely themes, and returns their weight beside the language's own.
func (b *belief) addThemes(h *Habits) (weight float64) {
	kinds, nearShare := b.likelyKinds()
	if nearShare < leastShare || b.words == nil {
		nearShare = 0
	}
	rest := 1 - nearShare
	for _, kind := range kinds {
		rest -= kind.share
	}
	for _, kind := range kinds {
		h.add(b.themes.sources[kind.id](), trustOf(kind.share/rest, b.forms(kind.id)))
	}
	if nearShare > 0 {
		near := prior.NewLikely(b.themes.alphabet, b.themes.Near(b.meanings.Direction(), b.words))
		h.add(near, trustOf(nearShare/rest, [meaning.Forms]float64{meaning.Whole: 1}))
	}
	b.conclude(h, kinds)
	return (1 - rest) / rest
}

// forms returns how often this setter sets a kind's members in each form.
func (b *belief) forms(kind meaning.KindID) [meaning.Forms]float64 {
	counts := formShares // as of one secret
	for _, e := range b.seen {
		ratios := e.in(kind)
		multiply(ratios[:], formShares[:])
		addScaled(counts[:], 1/(1+sum(ratios[:])), ratios[:]) // the 1 is a usual setter's ratio
	}
	scale(1/sum(counts[:]), counts[:])
	return counts
}

// trustOf weighs a theme's sources. Phrases are trusted as they are under a category, in proportion.
func trustOf(odds float64, forms [meaning.Forms]float64) meaning.Trust {
	named := meaning.Shipped().Trust[meaning.Basis(game.Named)]
	share := min(odds/named.Word, 1)
	return meaning.Trust{
		Word: odds * forms[meaning.Whole], Joined: odds * forms[meaning.Joined], Part: odds * forms[meaning.Part],
		Phrase: share * named.Phrase, InPhrase: share * named.InPhrase,
	}
}

// conclude names the likeliest theme, if the setter likely has one.
func (b *belief) conclude(h *Habits, kinds []likelyKind) {
	const likely, fitToName = 0.6, 0.3
	if b.chances[related]+sum(b.chances[firstKind:]) < likely {
		return
	}
	if kinds != nil && kinds[0].chance >= fitToName {
		if count := b.runOfMembers(kinds[0].id); count > 1 {
			h.Conclusion = message.Note("setter_theme", "The last {count} secrets look like {theme}", count, b.themes.Name(kinds[0].id))
		}
	} else if count := b.run(related); count > 1 {
		h.Conclusion = message.Note("setter_related", "The last {count} secrets are related in meaning", count)
	}
}

// runOfMembers returns how many of the last secrets are, but for a few, members of a kind.
func (b *belief) runOfMembers(kind meaning.KindID) int {
	const outsider, mostTelling = 0.1, 20 // so that a member makes up for about one secret that is none
	return b.runBy(func(seen int) float64 {
		ratios := b.seen[seen].in(kind)
		return min(outsider+dot(formShares[:], ratios[:]), mostTelling)
	})
}
