package meaning

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// Themes goes from secrets to what they have in common: a kind, or a direction of their vectors. It is safe for
// concurrent use.
type Themes struct {
	x       *Index
	holders [][]kindShare       // by term: the kinds whose own member it is, with its share of each one's fame
	above   [][]kindShare       // by kind: those that pass weight on to its members, with the share that each passes
	joined  map[string][]TermID // the phrases, by their keys without spaces
	nearby  []nearbyWord        // the words that a direction can make likely
}

type kindShare struct {
	kind  KindID
	share float64
}

type nearbyWord struct {
	Vector
	length, weight float32
	term           TermID
}

// NewThemes leaves out the vague kinds, such as hard words, which are no themes.
func NewThemes(x *Index) *Themes {
	t := &Themes{x: x, holders: make([][]kindShare, len(x.Terms)), above: make([][]kindShare, len(x.Kinds)), joined: map[string][]TermID{}}
	for id, kind := range x.Kinds {
		for _, member := range kind.Members {
			t.holders[member.Term] = append(t.holders[member.Term], kindShare{KindID(id), member.Fame / x.fames[id]})
		}
		if t.Breadth(KindID(id)) > 0 {
			x.spread(KindID(id), 1, func(holder KindID, share float64) {
				t.above[holder] = append(t.above[holder], kindShare{KindID(id), share})
			})
		}
	}
	for id := range TermID(len(x.Terms)) {
		t.addTerm(id)
	}
	return t
}

// leastPick is the chance of the rarest word that a direction makes likely. Rarer ones would only cost time.
const leastPick = 2e-6

func (t *Themes) addTerm(id TermID) {
	term := &t.x.Terms[id]
	switch {
	case t.x.totals[id].parts > 0:
		key := strings.ReplaceAll(Key(t.x.Alphabet, term.Text), " ", "")
		t.joined[key] = append(t.joined[key], id)
	case term.Vector != NoVector && term.Pick >= leastPick:
		t.nearby = append(t.nearby, nearbyWord{t.x.Vectors[term.Vector], t.x.lengths[term.Vector], float32(math.Sqrt(term.Pick)), id})
	}
}

// Len returns the number of kinds.
func (t *Themes) Len() int { return len(t.x.Kinds) }

// Name returns that of a kind.
func (t *Themes) Name(id KindID) string { return t.x.Kinds[id].Name }

// Breadth grows with the fame that a kind holds. It is 0 for one that is no theme.
func (t *Themes) Breadth(id KindID) float64 {
	if t.x.Kinds[id].Vague {
		return 0
	}
	return t.x.size(id)
}

// Form is a way in which a setter makes a secret of a member. See [Trust].
type Form int

// The forms.
const (
	Whole  Form = iota // "Harry Potter"
	Joined             // "harrypotter"
	Part               // "potter"
	Forms              // their number
)

// Membership is a secret's chance in a kind, by the form in which the kind's members are set.
type Membership struct {
	Kind    KindID
	Chances [Forms]float64
}

// Memberships returns a secret's in every kind that holds it.
func (t *Themes) Memberships(secret string) (found []Membership) {
	byKind := make([][Forms]float64, t.Len())
	add := func(id TermID, form Form, weight float64) {
		for _, holder := range t.holders[id] {
			for _, above := range t.above[holder.kind] {
				byKind[above.kind][form] += weight * holder.share * above.share
			}
		}
	}
	key := Key(t.x.Alphabet, secret)
	for _, id := range t.x.withKey(key) {
		add(id, Whole, 1)
		for _, phrase := range t.x.Terms[id].PartOf {
			add(phrase, Part, 1/float64(1+strings.Count(t.x.Terms[phrase].Text, " ")))
		}
	}
	for _, id := range t.joined[key] {
		add(id, Joined, 1)
	}
	for id, chances := range byKind {
		if chances != [Forms]float64{} {
			found = append(found, Membership{KindID(id), chances})
		}
	}
	return found
}

// Members returns those of a kind, and of the kinds below it, the likeliest first.
func (t *Themes) Members(id KindID) []Secret {
	weights := map[TermID]float64{}
	t.x.spread(id, 1, t.x.byFame(func(term TermID, share float64) { weights[term] += share }))
	var members []Secret
	for term, weight := range weights {
		members = append(members, Secret{Text: t.x.Terms[term].Text, Weight: weight})
	}
	return heaviest(members, mostSecrets)
}

// Word is a secret that has a vector.
type Word struct {
	Vector
	stem TermID
}

// WordOf returns nil for a phrase, and for a word without a vector.
func (t *Themes) WordOf(secret string) *Word {
	id, found := t.x.Find(Key(t.x.Alphabet, secret))
	if !found || t.x.Terms[id].Vector == NoVector {
		return nil
	}
	return &Word{t.x.Vectors[t.x.Terms[id].Vector], t.x.Terms[id].Stem}
}

// Affinity is how much likelier a word is for its cosine with the direction of some others, if they share a theme. Its
// mean over the words that people pick is about 1. The numbers were set by hand, on the secrets of real games.
func Affinity(cosine float32) float64 {
	const sharpness, even, closest = 14, 0.17, 0.55 // a closer word is mostly another form of one of them
	return math.Exp(sharpness * float64(min(cosine, closest)-even))
}

// Near returns the words that lie in the direction of some others, the likeliest first. It leaves out every form of those.
func (t *Themes) Near(direction Vector, others []*Word) []Secret {
	const leastCosine, most = 0.24, 500 // the rest weigh little, and would cost time in every game
	var near []Secret
	length := direction.length()
	for i := range t.nearby {
		word := &t.nearby[i]
		cosine := float32(direction.dot(&word.Vector)) / (length * word.length)
		if cosine < leastCosine {
			continue
		}
		term := &t.x.Terms[word.term]
		if !slices.ContainsFunc(others, func(other *Word) bool { return other.stem == term.Stem }) {
			near = append(near, Secret{Text: term.Text, Weight: float64(word.weight) * Affinity(cosine)})
		}
	}
	return heaviest(near, most)
}

// heaviest sorts some secrets, and returns the first so many.
func heaviest(secrets []Secret, most int) []Secret {
	slices.SortFunc(secrets, func(a, b Secret) int {
		if a.Weight != b.Weight {
			return cmp.Compare(b.Weight, a.Weight)
		}
		return strings.Compare(b.Text, a.Text)
	})
	return secrets[:min(len(secrets), most)]
}
