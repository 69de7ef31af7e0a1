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

// poolKey names the words that an order picks from.
type poolKey struct {
	list      *words.List // nil: the solver's
	category  string
	anyLength bool
}

// pool is those words, with what is known of them.
type pool struct {
	secrets []word
	labels  map[string]words.Label // by their letters alone
	// told is the category as the solver is told it, and name as the players are.
	told, name string
	estimates  func() map[string]int
}

func (s *Setter) poolFor(o Order) (*pool, error) {
	key := poolKey{o.List, o.Category, o.MinLength > 0 || o.MaxLength > 0}
	if p, found := s.pools.Get(key); found {
		return p, nil
	}
	list := cmp.Or(o.List, s.solver.List())
	if !list.Alphabet().Equal(s.solver.List().Alphabet()) {
		return nil, fmt.Errorf("the list's alphabet is %q, and the solver's is %q: read it with words.Options.Alphabet", list.Alphabet(), s.solver.List().Alphabet())
	}
	p := &pool{labels: map[string]words.Label{}}
	if err := s.fill(p, list, key); err != nil {
		return nil, err
	}
	p.secrets = slices.DeleteFunc(p.secrets, func(w word) bool { return list.Offensive(w.text) })
	for _, label := range list.Labels() {
		letters := string(lettersOf(label.Text))
		known := p.labels[letters]
		p.labels[letters] = words.Label{Category: cmp.Or(known.Category, label.Category), Clue: cmp.Or(known.Clue, label.Clue)}
	}
	p.estimates = sync.OnceValue(func() map[string]int { return estimateMisses(withOthers(p.secrets, s.common())) })
	s.pools.Add(key, p)
	return p, nil
}

// fill finds a pool's secrets.
func (s *Setter) fill(p *pool, list *words.List, key poolKey) error {
	alphabet, isOwn := list.Alphabet(), key.list != nil
	hasCategories := slices.ContainsFunc(list.Labels(), func(l words.Label) bool { return l.Category != "" })
	if key.category != "" && isOwn && hasCategories {
		lang, err := language.Of(list)
		if err != nil {
			return err
		}
		category, err := lang.Category(key.category)
		if err == nil {
			p.secrets, p.name = wordsOf(alphabet, category.Members), category.Name
		}
		return err
	}
	if key.category != "" {
		understood, err := s.solver.Category(key.category)
		if err != nil {
			return err
		}
		p.told, p.name = key.category, understood.Name
	}
	if !isOwn {
		picks, err := s.solver.Picks(key.category)
		if err != nil {
			return err
		}
		p.secrets = wordsOf(alphabet, picks)
	}
	switch {
	case isOwn || p.secrets == nil && key.category == "":
		p.secrets = entriesOf(list, key.anyLength)
	case key.category == "" && !key.anyLength:
		p.secrets = slices.DeleteFunc(p.secrets, hasOddLength)
	}
	return nil
}

func wordsOf(alphabet game.Alphabet, picks []words.Phrase) (found []word) {
	for _, pick := range picks {
		board, err := game.NewBoard(alphabet, pick.Text, "", game.DefaultLives)
		if err != nil {
			continue // a name with a letter that has no key
		}
		w := word{text: pick.Text, weight: pick.Weight}
		if parts := board.Words(); len(parts) == 1 {
			w.letters = parts[0]
		}
		found = append(found, w)
	}
	return found
}

// withOthers returns some words, and those of the others that they lack.
func withOthers(some, others []word) []word {
	all, seen := slices.Clone(some), map[string]bool{}
	for _, w := range some {
		seen[w.text] = true
	}
	for _, w := range others {
		if !seen[w.text] {
			all = append(all, w)
		}
	}
	return all
}

// draw returns the secrets that an order allows, in the random order of its seed. Heavier ones tend to come first.
func (p *pool) draw(o Order, ruledOut []string) []string {
	type drawn struct {
		text string
		wait float64
	}
	random := rand.New(rand.NewPCG(o.Seed, 0))
	var draws []drawn
	for _, w := range p.secrets {
		wait := random.ExpFloat64() / w.weight
		if _, out := slices.BinarySearch(ruledOut, w.text); !out && o.allows(w.length()) {
			draws = append(draws, drawn{w.text, wait})
		}
	}
	slices.SortFunc(draws, func(a, b drawn) int { return cmp.Compare(a.wait, b.wait) })
	texts := make([]string, len(draws))
	for i, d := range draws {
		texts[i] = d.text
	}
	return texts
}
