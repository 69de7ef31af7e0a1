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
	list      *words.List // nil: the solver's
	category  string
	anyLength bool
}

// pool is those cards, with what is known of them.
type pool struct {
	cards []*card
	// hasLevels says that the cards give their own difficulty, so that the solver's misses need not.
	hasLevels bool
	// told is the category as the solver is told it, and name as the players are.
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
		return s.poolOfDeck(key) // a built-in list is for guessing, and nobody has read its words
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
	s.tell(p, key.category)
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
	if !p.hasLevels { // whoever gave words a level chose them
		p.cards = fair(cards, key.anyLength)
	}
	s.tell(p, key.category)
	return p, nil
}

// tell notes the category of all the cards, under its usual name if it has one.
func (s *Setter) tell(p *pool, category string) {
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
	p.cards = those(p.cards, func(c *card) bool { return lang.HasName(c.Categories, name) })
	return nil
}

// shuffled returns the cards that an order's lengths and rules allow, in the random order of its seed. RuledOut is sorted.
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
		secret.Category, secret.categoryIsNews = c.Categories[0], true
	}
	return secret
}
