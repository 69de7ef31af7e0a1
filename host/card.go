package host

import (
	"cmp"
	"iter"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// card is a secret that can be dealt: a row of a deck or of a list.
type card struct {
	words.Entry
	letters []game.Letter // nil for a phrase
}

func newCard(alphabet game.Alphabet, entry words.Entry) *card {
	letters := make([]game.Letter, 0, len(entry.Secret))
	for _, r := range entry.Secret {
		letter, isLetter := alphabet.Letter(r)
		if !isLetter {
			return &card{Entry: entry}
		}
		letters = append(letters, letter)
	}
	return &card{entry, letters}
}

// cardsOf makes a card of each entry. Entries that fold to the same secret share a card, unless their clues differ.
func cardsOf(alphabet game.Alphabet, entries iter.Seq[words.Entry]) (cards []*card) {
	type face struct{ secret, clue string }
	// The key with an empty clue holds the first card of each secret, whatever that card's clue is.
	byFace := map[face]*card{}
	for entry := range entries {
		first, same := byFace[face{entry.Secret, ""}], byFace[face{entry.Secret, entry.Clue}]
		if first != nil && first.Clue == "" {
			same = first
		}
		if same == nil {
			same = newCard(alphabet, entry)
			cards = append(cards, same)
		} else {
			same.merge(entry)
		}
		byFace[face{entry.Secret, ""}] = cmp.Or(first, same)
		byFace[face{entry.Secret, entry.Clue}] = same
	}
	return cards
}

// merge adds what another row says of the same secret.
func (c *card) merge(entry words.Entry) {
	c.Count = max(c.Count, entry.Count)
	c.Clue = cmp.Or(c.Clue, entry.Clue)
	c.Level = cmp.Or(c.Level, entry.Level)
	c.Categories = append(slices.Clip(c.Categories), entry.Categories...)
}

func (c *card) hasLevel() bool { return c.Level != "" }

func (c *card) hasCategory() bool { return c.Categories != nil }

// is reports whether a secret was dealt from this card.
func (c *card) is(secret Secret) bool {
	return c.Secret == secret.Word && (c.Clue == "" || c.Clue == secret.Clue)
}

// filterCards returns the cards that pass a test.
func filterCards(cards []*card, pass func(*card) bool) []*card {
	return slices.DeleteFunc(slices.Clone(cards), func(c *card) bool { return !pass(c) })
}
