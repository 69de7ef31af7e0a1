package language

import (
	"cmp"
	"maps"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/meaning"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words"
)

// labelled is what a list's own file says of its entries, by the form in which texts are compared.
type labelled struct {
	categories map[string]ownCategory
	clues      map[string][]meaning.Secret
}

// ownCategory is one that a list's file gives.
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

// withSecret adds a text unless it is the last already. A list's labels are sorted by their texts.
func withSecret(secrets []meaning.Secret, text string) []meaning.Secret {
	if len(secrets) > 0 && secrets[len(secrets)-1].Text == text {
		return secrets
	}
	return append(secrets, meaning.Secret{Text: text, Weight: 1})
}

// answersTo returns the secrets that have just this clue, in the list's file or in the deck.
func (l *Language) answersTo(clue string) []meaning.Secret {
	key := l.nameOf(clue)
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

// OwnCategory returns the name of a category in the list's file, as the file writes it. For one that the file lacks,
// the error names the nearest that it has.
func (l *Language) OwnCategory(text string) (name string, err error) {
	if err := (Told{Category: text}).Check(); err != nil {
		return "", err
	}
	if own, found := l.labelled().categories[l.nameOf(text)]; found {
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
		`"{category}" is not known; the nearest are {nearest}`, text, l.nearest(text, names, nil)))
}
