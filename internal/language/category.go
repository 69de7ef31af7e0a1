package language

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/meaning"
	"github.com/hangman/hangman/words"
)

// Categories returns the usual categories or, for a list of one's own, those that its file gives.
func (l *Language) Categories() []game.Category {
	iconOf := map[string]string{}
	for english, names := range l.usual() {
		iconOf[names[0]] = icons()[english]
	}
	all := l.describeAll(slices.Collect(maps.Keys(iconOf)))
	for i := range all {
		all[i].Icon = iconOf[all[i].Name]
	}
	return all
}

// Collections returns a category for every collection or, for a list of one's own, those that its file gives.
func (l *Language) Collections() []game.Category {
	var names []string
	if x := l.Meanings(); x != nil {
		for _, kind := range x.Kinds {
			names = append(names, kind.Name)
		}
	}
	return l.describeAll(names)
}

// describeAll describes some categories and those of the list's file, in alphabetical order.
func (l *Language) describeAll(names []string) []game.Category {
	byKey := map[string]string{}
	for _, name := range names {
		byKey[l.nameOf(name)] = name
	}
	for key, own := range l.labelled().categories {
		byKey[key] = own.name
	}
	all := []game.Category{}
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		if c := l.Understand(Told{Category: byKey[key]}).Category; c.Reading == game.Named {
			all = append(all, game.Category{Name: byKey[key], Examples: c.Examples, Picks: c.Picks})
		}
	}
	return all
}

// describe says how the text of a category was read.
func (l *Language) describe(text string, parsed *meaning.Text, reading meaning.Reading) game.Category {
	c := game.Category{Name: cmp.Or(parsed.Name(), text), Examples: []string{}, Reading: parsed.How()}
	if reading.Secrets == nil {
		return c
	}
	if name := l.UsualName(text); name != "" {
		c.Picks = len(l.deck()[name])
	}
	if rows := l.deck()[c.Name]; rows != nil && c.Picks > 0 {
		c.Examples = deckExamples(reading.Secrets, rows)
	} else if c.Reading == game.Named || !l.List.Offensive(text) { // whatever lies near an offensive text would be an insult
		c.Examples = l.chosenExamples(text, reading.Secrets)
	}
	return c
}

// shownExamples is how many members show a person how a category was understood.
const shownExamples = 4

// deckExamples returns the easy words of one of the deck's categories that the solver finds likeliest.
func deckExamples(likeliestFirst []meaning.Secret, rows []words.Entry) []string {
	examples := []string{}
	for _, secret := range likeliestFirst {
		isEasyRow := func(row words.Entry) bool { return row.Level == "easy" && row.Text == secret.Text }
		if len(examples) < shownExamples && slices.ContainsFunc(rows, isEasyRow) {
			examples = append(examples, secret.Text)
		}
	}
	return examples
}

// chosenExamples returns the secrets that show a reading best. It leaves out other forms of the category's text, and of
// an earlier example.
func (l *Language) chosenExamples(text string, likeliestFirst []meaning.Secret) []string {
	const considered = 300 // the rest are hardly members
	bestFirst := slices.Clone(likeliestFirst[:min(len(likeliestFirst), considered)])
	slices.SortStableFunc(bestFirst, func(a, b meaning.Secret) int { return cmp.Compare(b.Example, a.Example) })
	joined := func(text string) string { return strings.ReplaceAll(l.nameOf(text), " ", "") }
	examples, seen := []string{}, []string{joined(text)}
	for _, secret := range bestFirst {
		letters := joined(secret.Text)
		isForm := func(other string) bool { return strings.Contains(letters, other) || strings.Contains(other, letters) }
		if len(examples) < shownExamples && secret.Example > 0 && !slices.ContainsFunc(seen, isForm) && !l.List.Offensive(secret.Text) {
			examples, seen = append(examples, secret.Text), append(seen, letters)
		}
	}
	return examples
}

// nameOf returns the form in which categories and clues are compared.
func (l *Language) nameOf(text string) string { return meaning.Key(l.List.Alphabet(), text) }

// HasName reports whether one of some names is the given one, but for case, accents and punctuation.
func (l *Language) HasName(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return l.nameOf(other) == l.nameOf(name) })
}

// nearest offers a few names in place of a text: those with the highest scores, and then those spelled most like it.
func (l *Language) nearest(text string, names []string, scores map[string]float64) string {
	const offered = 3
	edits := map[string]int{}
	for _, name := range names {
		edits[name] = levenshtein.ComputeDistance(l.nameOf(text), l.nameOf(name))
	}
	slices.SortFunc(names, func(a, b string) int {
		return cmp.Or(cmp.Compare(scores[b], scores[a]), cmp.Compare(edits[a], edits[b]), strings.Compare(a, b))
	})
	return strings.Join(names[:min(len(names), offered)], ", ")
}
