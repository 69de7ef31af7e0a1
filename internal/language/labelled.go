package language

import (
	"cmp"
	"maps"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/meaning"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words"
)

// labelled holds the categories and clues that a list's file gives its entries, each by its [meaning.Key].
type labelled struct {
	categories map[string]ownCategory
	clues      map[string][]meaning.Secret
}

// ownCategory is a category that a list's file gives.
type ownCategory struct {
	name    string
	secrets []meaning.Secret
}

func indexLabels(list *words.List) labelled {
	all := labelled{map[string]ownCategory{}, map[string][]meaning.Secret{}}
	for _, label := range list.Labels() {
		if key := meaning.Key(list.Alphabet(), label.Category); key != "" {
			own := all.categories[key]
			all.categories[key] = ownCategory{cmp.Or(own.name, label.Category), withSecret(own.secrets, list.Spelling(label.Text))}
		}
		if key := meaning.Key(list.Alphabet(), label.Clue); key != "" {
			all.clues[key] = withSecret(all.clues[key], list.Spelling(label.Text))
		}
	}
	return all
}

// withSecret appends a secret unless it repeats the last one. That is enough, since a list's labels are sorted by text.
func withSecret(secrets []meaning.Secret, text string) []meaning.Secret {
	if len(secrets) > 0 && secrets[len(secrets)-1].Text == text {
		return secrets
	}
	return append(secrets, meaning.Secret{Text: text, Weight: 1})
}

// answersTo returns the secrets that the list's file or the deck gives exactly this clue.
func (l *Language) answersTo(clue string) []meaning.Secret {
	key := l.keyOf(clue)
	if key == "" {
		return nil
	}
	secrets := l.labelled().clues[key]
	for _, row := range l.deckByClue()[key] {
		secrets = withSecret(secrets, row.Text)
	}
	return secrets
}

func (own ownCategory) describe() game.Category {
	c := game.Category{Name: own.name, Picks: len(own.secrets), Reading: game.Named}
	for _, secret := range own.secrets[:min(len(own.secrets), shownExamples)] {
		c.Examples = append(c.Examples, secret.Text)
	}
	return c
}

// OwnCategory returns the name of a category in the list's file, as the file writes it. If the file lacks the category,
// the error suggests the nearest categories.
func (l *Language) OwnCategory(text string) (name string, err error) {
	if err := (Told{Category: text}).Check(); err != nil {
		return "", err
	}
	if own, found := l.labelled().categories[l.keyOf(text)]; found {
		return own.name, nil
	}
	if len(l.labelled().categories) == 0 {
		return "", RefuseCategory(message.Error("no_categories", `to pick by "{category}", the list needs a column of categories`, text))
	}
	var names []string
	for own := range maps.Values(l.labelled().categories) {
		names = append(names, own.name)
	}
	return "", RefuseCategory(message.Error("unknown_category",
		`"{category}" is not known; the nearest are {nearest}`, text, l.nearestNames(text, names, nil)))
}
