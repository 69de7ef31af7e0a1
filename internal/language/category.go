package language

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words"
)

// MaxCategoryLength is the most characters in the name of a category.
const MaxCategoryLength = 100

// maxMembers bounds the memory and the time that a category such as "things" takes. The rest weigh next to nothing.
const maxMembers = 10_000

// suggestions is how many other categories an error offers.
const suggestions = 3

// ErrCategory is in the error for a category that cannot be played.
var ErrCategory = errors.New("cannot use the category")

// RefuseCategory returns [ErrCategory] with its cause.
func RefuseCategory(cause error) error { return fmt.Errorf("%w: %w", ErrCategory, cause) }

// Category is the secrets that are likely where a game says what its secret is a kind of.
type Category struct {
	game.Category
	Members []words.Phrase // as they are played, the likeliest first; single words too
}

// Categories returns the usual categories or, for a list of one's own, those that its file gives.
func (l *Language) Categories() []game.Category {
	names := map[string]string{} // by the form in which they are compared
	for _, noun := range l.nouns().usual {
		shown := l.nouns().of(noun.Sense)[0].Text
		names[l.nameOf(shown)] = shown
	}
	for key, own := range l.labelled() {
		names[key] = own.name
	}
	all := []game.Category{}
	for _, key := range slices.Sorted(maps.Keys(names)) {
		if c, err := l.Category(names[key]); err == nil { // a small dictionary may have no word of one
			all = append(all, c.Category)
		}
	}
	return all
}

func (l *Language) nameOf(text string) string { return nameOf(l.List.Alphabet(), text) }

// edits returns how many letters must change to make one name of another.
func (l *Language) edits(a, b string) float64 {
	return float64(levenshtein.ComputeDistance(l.nameOf(a), l.nameOf(b)))
}

// HasName reports whether one of some names is the given one, but for case, accents and punctuation.
func (l *Language) HasName(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return l.nameOf(other) == l.nameOf(name) })
}

// Category understands the name of a category: one of [Language.Categories], or any noun, singular or plural.
func (l *Language) Category(text string) (*Category, error) {
	if err := checkCategoryLength(text); err != nil {
		return nil, err
	}
	if own, found := l.labelled()[l.nameOf(text)]; found {
		c := l.newCategory(own.name, own.members)
		c.Picks = len(own.members)
		for _, member := range c.Members[:min(len(c.Members), shownExamples)] {
			c.Examples = append(c.Examples, l.Spell(member.Text))
		}
		return c, nil
	}
	meant := l.meant(l.nameOf(text))
	name, found := l.kindsOf(meant)
	if len(found) == 0 {
		return nil, l.errUnknown(text)
	}
	c := l.newCategory(name, found)
	c.Picks, c.Examples = len(l.deck()[name]), l.examplesOf(c, meant)
	return c, nil
}

func checkCategoryLength(text string) error {
	if utf8.RuneCountInString(text) > MaxCategoryLength {
		return RefuseCategory(message.Error("category_too_long", "its name has more than {limit} characters", MaxCategoryLength))
	}
	return nil
}

// ownCategory is one that a list's file gives.
type ownCategory struct {
	name    string
	members members
}

// indexLabels returns the categories of a list's file, by the form in which names are compared.
func indexLabels(list *words.List) map[string]ownCategory {
	all := map[string]ownCategory{}
	for _, label := range list.Labels() {
		if label.Category == "" {
			continue
		}
		key := nameOf(list.Alphabet(), label.Category)
		if _, known := all[key]; !known {
			all[key] = ownCategory{label.Category, members{}}
		}
		all[key].members[label.Text] = 1
	}
	return all
}

// meant returns the senses that a name can have. A usual category's is the only one.
func (l *Language) meant(name string) []lexicon.Noun {
	n := l.nouns()
	exact, singulars := n.named(name), n.named(l.Plurals.singulars(name)...)
	isItsPlural := func(usual lexicon.Noun) bool { return slices.Contains(l.Plurals.singulars(l.nameOf(usual.Text)), name) }
	if i := slices.IndexFunc(exact, isUsual); i >= 0 {
		return n.of(exact[i].Sense)[:1]
	}
	if i := slices.IndexFunc(n.usual, isItsPlural); i >= 0 {
		return n.of(n.usual[i].Sense)[:1]
	}
	if i := slices.IndexFunc(singulars, isUsual); i >= 0 {
		return n.of(singulars[i].Sense)[:1]
	}
	return singulars
}

// kindsOf mixes the members of each sense of a noun. A sense counts by how likely the noun is to have it, and by
// how much there is to pick from it. The name is that of the one that counts most.
func (l *Language) kindsOf(meant []lexicon.Noun) (name string, mixed members) {
	mixed, most := members{}, 0.0
	for _, noun := range meant {
		found := l.nouns().membersOf(noun.Sense)
		for _, same := range l.nouns().of(noun.Sense) {
			if isUsual(same) || !isUsual(noun) {
				delete(found, same.Text) // a game does not give its secret as the category
			}
		}
		total := 0.0
		for _, text := range slices.Sorted(maps.Keys(found)) {
			total += found[text]
		}
		share := cmp.Or(noun.Weight, 1) * math.Sqrt(total)
		for text, weight := range found {
			mixed[text] += share * weight / total
		}
		if share > most {
			name, most = noun.Text, share
		}
	}
	return name, mixed
}

func (l *Language) newCategory(name string, found members) *Category {
	c := &Category{Category: game.Category{Name: name}}
	played := map[string]float64{}
	for text, weight := range found {
		text = l.List.Alphabet().Fold(text)
		played[text] = max(played[text], weight)
	}
	for text, weight := range played {
		c.Members = append(c.Members, words.Phrase{Text: text, Weight: weight})
	}
	slices.SortFunc(c.Members, func(a, b words.Phrase) int {
		return cmp.Or(cmp.Compare(b.Weight, a.Weight), strings.Compare(a.Text, b.Text))
	})
	c.Members = c.Members[:min(len(c.Members), maxMembers)]
	return c
}

// errUnknown suggests the nearest names: the usual categories' if any is close, and else those of well-known, harmless nouns.
func (l *Language) errUnknown(text string) error {
	const (
		wellKnown  = 1e-3 // the weight of a noun
		usualBonus = 1.5  // in edits
	)
	distances := map[string]float64{}
	for _, noun := range l.nouns().all {
		if noun.Weight >= wellKnown && len(l.nouns().graph()[noun.Sense].Kinds) > 0 && l.isFitToShow(noun) {
			distances[noun.Text] = l.edits(text, noun.Text)
		}
	}
	for _, noun := range l.nouns().usual {
		distances[noun.Text] = l.edits(text, noun.Text) - usualBonus
	}
	for _, own := range l.labelled() {
		distances[own.name] = l.edits(text, own.name) - usualBonus
	}
	if len(distances) == 0 {
		return RefuseCategory(message.Error("no_categories",
			`"{category}" needs a built-in language with no words held out, or a list with a column of categories`, text))
	}
	nearest := slices.SortedFunc(maps.Keys(distances), func(a, b string) int { return cmp.Or(cmp.Compare(distances[a], distances[b]), strings.Compare(a, b)) })
	offered := strings.Join(nearest[:min(suggestions, len(nearest))], ", ")
	return RefuseCategory(message.Error("unknown_category", `"{category}" is not known; the nearest are {nearest}`, text, offered))
}
