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

// Categories returns a built-in language's usual categories (see [Usual]). For a user's own list, it returns the
// categories that the list's file gives.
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

// Collections returns a category for each collection of a built-in language. For a user's own list, it returns the
// categories that the list's file gives.
func (l *Language) Collections() []game.Category {
	var names []string
	if x := l.Meanings(); x != nil {
		for _, kind := range x.Kinds {
			names = append(names, kind.Name)
		}
	}
	return l.describeAll(names)
}

// describeAll describes the named categories and the categories in the list's file, in alphabetical order.
func (l *Language) describeAll(names []string) []game.Category {
	byKey := map[string]string{}
	for _, name := range names {
		byKey[l.keyOf(name)] = name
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

// chosenExamples returns the secrets that best show how a category was read. It skips a secret that contains, or is
// contained in, the category's text or an earlier example.
func (l *Language) chosenExamples(text string, likeliestFirst []meaning.Secret) []string {
	const considered = 300 // the rest are hardly members
	bestFirst := slices.Clone(likeliestFirst[:min(len(likeliestFirst), considered)])
	slices.SortStableFunc(bestFirst, func(a, b meaning.Secret) int { return cmp.Compare(b.Example, a.Example) })
	joined := func(text string) string { return strings.ReplaceAll(l.keyOf(text), " ", "") }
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

// keyOf returns the look-up key by which categories and clues are compared: see [meaning.Key].
func (l *Language) keyOf(text string) string { return meaning.Key(l.List.Alphabet(), text) }

// HasName reports whether names includes name, ignoring case, accents and punctuation.
func (l *Language) HasName(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return l.keyOf(other) == l.keyOf(name) })
}

// nearestNames suggests a few of the names in place of an unknown text, joined by commas. It prefers high scores,
// and then names that are spelled like the text.
func (l *Language) nearestNames(text string, names []string, scores map[string]float64) string {
	const offered = 3
	edits := map[string]int{}
	for _, name := range names {
		edits[name] = levenshtein.ComputeDistance(l.keyOf(text), l.keyOf(name))
	}
	slices.SortFunc(names, func(a, b string) int {
		return cmp.Or(cmp.Compare(scores[b], scores[a]), cmp.Compare(edits[a], edits[b]), strings.Compare(a, b))
	})
	return strings.Join(names[:min(len(names), offered)], ", ")
}
