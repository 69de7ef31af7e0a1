package meaning

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// Themes finds what a setter's secrets have in common, and the secrets that share that theme. A theme is a kind, or a
// direction among the word vectors. Themes is safe for concurrent use.
type Themes struct {
	x       *Index
	holders [][]kindShare       // by term: the kinds that hold it directly, with its share of each kind's fame
	above   [][]kindShare       // by kind: the kinds that pass weight to its members, with the share passed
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

// NewThemes returns the themes of an index. A vague kind, such as "hard words", is not a theme.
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

// Name returns a kind's display name.
func (t *Themes) Name(id KindID) string { return t.x.Kinds[id].Name }

// Breadth measures how large a kind is: it grows with the summed fame of the members. It is 0 for a vague kind.
func (t *Themes) Breadth(id KindID) float64 {
	if t.x.Kinds[id].Vague {
		return 0
	}
	return t.x.size(id)
}

// Form is a way in which a setter makes a secret from a kind's member. See [Trust].
type Form int

// The forms.
const (
	Whole  Form = iota // "Harry Potter"
	Joined             // "harrypotter"
	Part               // "potter"
	Forms              // the number of forms
)

// Membership holds a secret's chance within one kind, for each [Form] in which a setter may set the kind's members.
type Membership struct {
	Kind    KindID
	Chances [Forms]float64
}

// Memberships returns a secret's membership of every kind that holds it, in any form.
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

// Members returns the members of a kind, and of the kinds that it includes or touches, the likeliest first.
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

// WordOf returns a secret as a [Word], or nil for a phrase or a word without a vector.
func (t *Themes) WordOf(secret string) *Word {
	id, found := t.x.Find(Key(t.x.Alphabet, secret))
	if !found || t.x.Terms[id].Vector == NoVector {
		return nil
	}
	return &Word{t.x.Vectors[t.x.Terms[id].Vector], t.x.Terms[id].Stem}
}

// Affinity says how many times likelier a word is if the setter keeps to a theme, given the cosine between the word and
// the theme's direction. Its mean over the words that people pick is about 1. The numbers were set by hand, on the
// secrets of real games.
func Affinity(cosine float32) float64 {
	const sharpness, even, closest = 14, 0.17, 0.55 // a closer word is mostly another form of an earlier secret
	return math.Exp(sharpness * float64(min(cosine, closest)-even))
}

// Near returns the words whose vectors lie near a direction, the likeliest first. It leaves out every form of the words
// in others.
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

// heaviest sorts secrets by falling weight, and cuts them to the given number.
func heaviest(secrets []Secret, most int) []Secret {
	slices.SortFunc(secrets, func(a, b Secret) int {
		if a.Weight != b.Weight {
			return cmp.Compare(b.Weight, a.Weight)
		}
		return strings.Compare(b.Text, a.Text)
	})
	return secrets[:min(len(secrets), most)]
}
