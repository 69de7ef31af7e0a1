package host

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/words"
)

// poolKey names the cards that an order picks from.
type poolKey struct {
	list      *words.List // nil means the solver's list
	category  string
	anyLength bool
}

// pool holds the cards that an order picks from, and what is known about them.
type pool struct {
	cards []*card
	// hasLevels is true if the cards state their own difficulty, so the solver need not play them to find it.
	hasLevels bool
	// told is the category that the solver is told, and name is the category that the players are shown.
	told, name string
	estimates  func() map[string]int
}

func (s *Setter) poolFor(o Order) (*pool, error) {
	key := poolKey{o.List, o.Category, o.MinLength > 0 || o.MaxLength > 0}
	if p, found := s.pools.Get(key); found {
		return p, nil
	}
	p, err := s.newPool(key)
	if err != nil {
		return nil, err
	}
	p.estimates = sync.OnceValue(func() map[string]int { return estimateMisses(slices.Concat(p.cards, s.common())) })
	s.pools.Add(key, p)
	return p, nil
}

func (s *Setter) newPool(key poolKey) (*pool, error) {
	list, alphabet := cmp.Or(key.list, s.solver.List()), s.solver.List().Alphabet()
	if !list.Alphabet().Equal(alphabet) {
		return nil, fmt.Errorf("the list's alphabet is %q, and the solver's is %q: read it with words.Options.Alphabet", list.Alphabet(), alphabet)
	}
	if list.Language() != "" {
		return s.poolOfDeck(key) // a built-in list is for guessing: its words are not vetted as secrets
	}
	return s.poolOfList(list, key)
}

// poolOfDeck takes the cards from the deck of the solver's language.
func (s *Setter) poolOfDeck(key poolKey) (*pool, error) {
	rows, err := s.solver.Deck(key.category)
	if err != nil {
		return nil, err
	}
	p := &pool{cards: cardsOf(s.solver.List().Alphabet(), slices.Values(rows)), hasLevels: true}
	s.setCategory(p, key.category)
	return p, nil
}

// poolOfList takes the cards from a list of the user's own.
func (s *Setter) poolOfList(list *words.List, key poolKey) (*pool, error) {
	cards := cardsOf(list.Alphabet(), withoutRare(list))
	p := &pool{cards: cards, hasLevels: slices.ContainsFunc(cards, (*card).hasLevel)}
	if key.category != "" && (key.list == nil || slices.ContainsFunc(cards, (*card).hasCategory)) {
		if key.list == nil {
			p.told = key.category
		}
		return p, p.keepCategory(list, key.category)
	}
	if !p.hasLevels { // words with levels were chosen by the list's author, so all stay
		p.cards = fair(cards, key.anyLength)
	}
	s.setCategory(p, key.category)
	return p, nil
}

// setCategory records the category that all the cards share, under its usual name if it has one.
func (s *Setter) setCategory(p *pool, category string) {
	p.name = cmp.Or(s.solver.UsualName(category), category)
	p.told = p.name
}

// keepCategory leaves only the cards that a list's file puts in a category.
func (p *pool) keepCategory(list *words.List, name string) error {
	lang, err := language.Of(list)
	if err != nil {
		return err
	}
	if p.name, err = lang.OwnCategory(name); err != nil {
		return err
	}
	p.cards = filterCards(p.cards, func(c *card) bool { return lang.HasName(c.Categories, name) })
	return nil
}

// shuffled returns the cards that an order's lengths and rules allow, shuffled by its seed. The words in ruledOut must
// be sorted.
func (p *pool) shuffled(o Order, ruledOut []string) []*card {
	cards := slices.Clone(p.cards)
	random := rand.New(rand.NewPCG(o.Seed, 0))
	random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	return slices.DeleteFunc(cards, func(c *card) bool {
		_, isRuledOut := slices.BinarySearch(ruledOut, c.Secret)
		return isRuledOut || !o.allows(game.Length(c.Secret))
	})
}

func (p *pool) describeAll(cards []*card) []Secret {
	secrets := make([]Secret, len(cards))
	for i, c := range cards {
		secrets[i] = p.describe(c)
	}
	return secrets
}

// describe returns a card's secret.
func (p *pool) describe(c *card) Secret {
	secret := Secret{Word: c.Secret, Category: p.name, Clue: c.Clue, Level: Difficulty(c.Level)}
	if c.Text != c.Secret {
		secret.Spelling = c.Text
	}
	if p.name == "" && c.hasCategory() {
		secret.Category, secret.categoryIsClue = c.Categories[0], true
	}
	return secret
}
