package host

import (
	"cmp"
	"context"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/hangman/hangman/words"
)

// Source is a solver that knows a language's words, as an ensemble.Solver does.
type Source interface {
	Solver
	List() *words.List
	Deck(category string) ([]words.Entry, error)
	UsualName(category string) string
}

// Secret is a word or phrase that was picked.
type Secret struct {
	Word     string `json:"word"`               // as it is played
	Spelling string `json:"spelling,omitempty"` // as people write it, if that differs
	// Misses is how many misses the solver makes on the secret. The solver plays on after losing, so that the secrets
	// it loses can be ranked too.
	Misses int `json:"misses"`
	// Category is the order's category, or else the secret's first category in the deck or list. Clue and Level come
	// from the deck or list too.
	Category string     `json:"category,omitempty"`
	Clue     string     `json:"clue,omitempty"`
	Level    Difficulty `json:"level,omitempty"`

	categoryIsClue bool // the order named no category, so Category can serve as a clue
}

// Shown returns the secret as people write it.
func (s Secret) Shown() string { return cmp.Or(s.Spelling, s.Word) }

// The sizes of a setter's caches, in entries. The pool of a deck takes about 0.2 MB.
const (
	rememberedPools = 8
	rememberedCosts = 1 << 13
)

// spareTrials is how many more secrets [Setter.Deal] has the solver play if the first is not of the right difficulty.
const spareTrials = 3

// Setter picks secrets. It is safe for concurrent use. It caches the solver's misses on each secret, so reuse one
// Setter.
type Setter struct {
	solver Source
	common func() []*card
	pools  *lru.Cache[poolKey, *pool]
	costs  *lru.Cache[costKey, int]
}

// NewSetter returns a setter for a solver's words. In a built-in language it picks only from that language's deck,
// whose secrets were all chosen to suit a classroom. From a list of your own it picks any entry, unless the list is as
// large as a dictionary: then it picks only common words that are not abbreviations or inflections.
func NewSetter(solver Source) *Setter {
	// These fail only for a size below 1.
	pools, _ := lru.New[poolKey, *pool](rememberedPools)
	costs, _ := lru.New[costKey, int](rememberedCosts)
	return &Setter{solver, sync.OnceValue(func() []*card { return common(solver.List()) }), pools, costs}
}

// Pick returns as many different secrets as an order asks for, each with the solver's misses. The same order and
// solver always give the same secrets.
func (s *Setter) Pick(ctx context.Context, o Order) ([]Secret, error) {
	p, cards, err := s.draw(o)
	switch {
	case err != nil:
		return nil, err
	case o.Hardest || p.goesByMisses(o):
		return s.pickByMisses(ctx, p, o, cards)
	case o.SkipMisses:
		return p.describeAll(cards[:o.count()]), nil
	}
	return s.play(ctx, p, o, cards[:o.count()])
}

// All returns every secret that an order allows, shuffled by its seed. The solver does not play them, so Misses is 0,
// and the order's difficulty applies only if the secrets have levels.
func (s *Setter) All(o Order) ([]Secret, error) {
	p, cards, err := s.draw(o)
	return p.describeAll(cards), err
}

// Deal returns the next secret for a player who has had the earlier secrets, which are given oldest first. No secret
// is repeated while an unseen one is left. The player is waiting, so Deal does not insist on the order's difficulty.
// If no secret has that level, it takes any secret. If the secrets have no levels, the solver plays a few, and Deal
// takes the nearest in difficulty.
func (s *Setter) Deal(ctx context.Context, o Order, earlier []Secret) (Secret, error) {
	o.Count = 1
	p, cards, err := s.shuffle(o)
	if err != nil {
		return Secret{}, err
	}
	if ofLevel := filterCards(cards, o.Difficulty.isLevelOf); len(ofLevel) > 0 {
		cards = ofLevel
	}
	cards = longestUnseen(cards, earlier)
	if !p.goesByMisses(o) {
		return p.describe(cards[0]), nil
	}
	nearest, err := s.nearest(ctx, p, o, cards, 1+spareTrials)
	if err != nil {
		return Secret{}, err
	}
	return nearest[0], nil
}

// longestUnseen returns the cards that were never dealt or, if all were, the one that was dealt longest ago.
func longestUnseen(cards []*card, earlier []Secret) []*card {
	turnsOf := map[string][]int{}
	for turn, secret := range earlier {
		turnsOf[secret.Word] = append(turnsOf[secret.Word], turn)
	}
	lastTurn := func(c *card) int {
		for _, turn := range slices.Backward(turnsOf[c.Secret]) {
			if c.is(earlier[turn]) {
				return turn
			}
		}
		return -1
	}
	oldest := len(earlier)
	for _, c := range cards {
		oldest = min(oldest, lastTurn(c))
	}
	return filterCards(cards, func(c *card) bool { return lastTurn(c) == oldest })
}

// Clue returns what to tell a player who asks for help. It takes the first of these that exists: the secret's own
// clue; its category, unless the player chose that; the deck's clue for the same word. Otherwise it returns "".
func (s *Setter) Clue(secret Secret) string {
	switch {
	case secret.Clue != "":
		return secret.Clue
	case secret.categoryIsClue:
		return secret.Category
	}
	deck, _ := s.solver.Deck("") // Deck can fail only when it is given a category
	for _, row := range deck {
		if row.Secret == secret.Word {
			return row.Clue
		}
	}
	return ""
}

// draw returns the cards that an order allows. If the cards have levels, it keeps only those of the order's
// difficulty.
func (s *Setter) draw(o Order) (*pool, []*card, error) {
	p, cards, err := s.shuffle(o)
	if err != nil || !p.hasLevels || o.Difficulty == "" {
		return p, cards, err
	}
	if err := checkLevels(p.cards); err != nil {
		return nil, nil, err
	}
	ofLevel := filterCards(cards, o.Difficulty.isLevelOf)
	if len(ofLevel) < o.count() {
		return nil, nil, o.tooFewAre(len(ofLevel), len(cards))
	}
	return p, ofLevel, nil
}

// shuffle checks an order, and returns the cards that it allows, of any difficulty.
func (s *Setter) shuffle(o Order) (*pool, []*card, error) {
	ruledOut, err := o.Rules.RuledOut(s.solver.List().Alphabet())
	if err := cmp.Or(o.Check(), err); err != nil {
		return nil, nil, err
	}
	p, err := s.poolFor(o)
	if err != nil {
		return nil, nil, err
	}
	cards := p.shuffled(o, ruledOut)
	if len(cards) < o.count() {
		return nil, nil, o.tooFew(len(cards), "to choose from")
	}
	return p, cards, nil
}
