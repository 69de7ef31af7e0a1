package main

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman/internal/language"
)

// collection is one language's labels and members of a kind.
type collection struct {
	labels  []string // the first is the name that is shown
	members []member
}

// member is a secret that people set for a kind.
type member struct {
	text        string // as people write it
	fame        float64
	description string
}

// collections holds a collection for each kind, in the order of the kinds.
type collections []collection

// fameOfStars gives a member's fame by the line of stars above it in a collection's file, and fameOfLevel by its level
// in the deck. The numbers were set by hand; the fitted weights of the evidence then temper them.
var (
	fameOfStars = map[string]float64{"***": 1, "**": 0.35, "*": 0.12}
	fameOfLevel = map[string]float64{"easy": 1, "normal": 0.35, "hard": 0.12}
)

// readCollections reads the files in a language's folder "collections". docs/contributing.md gives their format.
func (all kinds) readCollections(folder fs.FS) (collections, error) {
	found := make(collections, len(all))
	files, _ := fs.Glob(folder, "collections/*.txt") // the pattern is valid
	for _, file := range files {
		text, err := fs.ReadFile(folder, file)
		if err != nil {
			return nil, err
		}
		if err := found.parse(all, tidy.Replace(norm.NFC.String(string(text)))); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	return found, nil
}

func (cs collections) parse(all kinds, text string) error {
	var current *collection
	fame := 0.0
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		name, labels, isHeader := strings.Cut(line, "]")
		switch {
		case line == "" || line[0] == '#':
		case isHeader && line[0] == '[':
			id, err := all.find(name[1:])
			if err != nil {
				return fmt.Errorf("line %d: %w", i+1, err)
			}
			current, fame = &cs[id], 0
			current.labels = append(current.labels, betweenCommas(labels)...)
		case current != nil && fameOfStars[line] > 0:
			fame = fameOfStars[line]
		case fame == 0:
			return fmt.Errorf("line %d: a member must follow a kind and a line of stars", i+1)
		default:
			written, description, _ := strings.Cut(line, "|")
			current.add(member{strings.TrimSpace(written), fame, description})
		}
	}
	return nil
}

// add adds a member. If the member is there already, add keeps the first spelling and the higher fame, and joins the
// descriptions.
func (c *collection) add(m member) {
	at := slices.IndexFunc(c.members, func(known member) bool { return strings.EqualFold(known.text, m.text) })
	if at < 0 {
		c.members = append(c.members, m)
		return
	}
	c.members[at].fame = max(c.members[at].fame, m.fame)
	c.members[at].description += " " + m.description
}

// borrowedFame multiplies the fame of an English member in another language.
const borrowedFame = 0.4

// gatherCollections joins a language's own collections to its deck, the public lists, and the English names that serve
// every language. It leaves out what cannot be played, and what is offensive.
func (g generator) gatherCollections(l *layer) (err error) {
	if l.collections, err = g.kinds.readCollections(l.Folder); err != nil {
		return err
	}
	if err := g.addDeck(l); err != nil {
		return err
	}
	if err := g.addPublicLists(l); err != nil {
		return err
	}
	for id, english := range g.english {
		for _, m := range english.members {
			if g.kinds[id].shared && !l.isEnglish() {
				l.collections[id].add(member{text: m.text, fame: borrowedFame * m.fame})
			}
		}
	}
	for id := range l.collections {
		c := &l.collections[id]
		c.members = slices.DeleteFunc(c.members, func(m member) bool { return !l.canPlay(m.text) || l.list.Mask(m.text) != m.text })
	}
	return nil
}

// addDeck adds each row of the deck to the kinds of its categories. It leaves out the deck's clues, since they are the
// examples on which the weights for clues are fitted.
func (g generator) addDeck(l *layer) error {
	deck := language.ReadDeck(l.list)
	for name, names := range l.usual {
		id, err := g.kinds.find(name)
		if err != nil {
			return fmt.Errorf("%s: %w", language.UsualFile, err)
		}
		for _, row := range deck[names[0]] {
			l.collections[id].add(member{text: row.Text, fame: fameOfLevel[row.Level]})
		}
	}
	return nil
}

// canPlay reports whether a text has two letters or more, all of them in the alphabet. The text may also have digits
// and signs.
func (l *layer) canPlay(text string) bool {
	words := wordsOf(l.Alphabet.Fold(text))
	isForeign := func(word string) bool { return !isPlayable(word, l.Alphabet) }
	return len([]rune(strings.Join(words, ""))) >= 2 && !slices.ContainsFunc(words, isForeign)
}

// isName reports whether a text has a capital letter. It is always false in a language that capitalises all its nouns.
func (l *layer) isName(text string) bool {
	return !l.CapitalNouns && strings.ContainsFunc(text, unicode.IsUpper)
}
