package host

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/words"
)

const (
	// maxDraws is how many words a pick considers. It must hold a few of the rarest difficulty, hard.
	maxDraws = 40
	// drawnShare keeps a short list's picks varied: a pick considers one in this many of its words, and
	// so cannot always find the same hardest one.
	drawnShare = 3
	// maxTrials is how many of them the solver plays at most, which is nearly all of a pick's work.
	maxTrials = 3
)

var errNoSecret = errors.New("the list has no word that could be the secret")

// Solver returns the solver's move on a board.
type Solver func(context.Context, game.Board) (game.Guess, error)

// Setter picks secrets from one list. It is immutable.
type Setter struct {
	alphabet game.Alphabet
	known    map[int][]word // the common words by length, for estimates
	secrets  []word
	weighted bool // a secret is drawn by its weight, and not evenly
}

// New finds a list's everyday words, none of them offensive or excluded. In a built-in language those are the
// names of things. In any other list they are common, of a fair length, and no abbreviation or inflection; a
// short list keeps all its words, and a list of phrases keeps them whole. It reads the whole list, so keep the result.
func New(list *words.List, excluded ...string) (*Setter, error) {
	s := &Setter{alphabet: list.Alphabet(), known: map[int][]word{}}
	known := common(list)
	for _, w := range known {
		s.known[len(w.letters)] = append(s.known[len(w.letters)], w)
	}
	lang, err := language.Of(list)
	if err != nil {
		return nil, err
	}
	if lang.HasUsage() {
		s.secrets, s.weighted = things(lang), true
	} else {
		s.secrets = withPhrases(fair(known), list)
	}
	s.secrets = slices.DeleteFunc(s.secrets, func(w word) bool {
		return list.Offensive(w.text) || slices.Contains(excluded, w.text)
	})
	if len(s.secrets) == 0 {
		return nil, errNoSecret
	}
	return s, nil
}

// Pick returns a secret that costs the solver as many misses as the difficulty asks or, if it finds
// none, the nearest that it tried. The solver plays three games at most. The same seed and solver give
// the same secret.
func (s *Setter) Pick(ctx context.Context, solver Solver, difficulty Difficulty, seed uint64) (string, error) {
	best, bestDistance := "", math.MaxInt
	for _, secret := range s.shortlist(difficulty, seed) {
		start, err := game.New(s.alphabet, secret, game.DefaultLives)
		if err != nil {
			return "", err
		}
		g := NewGame(start)
		if err := g.playOut(ctx, solver); err != nil {
			return "", err
		}
		distance := difficulty.distance(g.Result().Misses)
		if distance == 0 {
			return secret, nil
		}
		if distance < bestDistance {
			best, bestDistance = secret, distance
		}
	}
	return best, nil
}

// shortlist draws words, and returns the few whose estimated cost is nearest to the difficulty.
func (s *Setter) shortlist(difficulty Difficulty, seed uint64) []string {
	type draw struct {
		text     string
		distance int
	}
	random := rand.New(rand.NewPCG(seed, 0))
	draws := make([]draw, min(maxDraws, 1+len(s.secrets)/drawnShare))
	for i, at := range s.shuffle(random)[:len(draws)] {
		w := s.secrets[at]
		draws[i] = draw{w.text, difficulty.distance(estimateMisses(w, s.known[len(w.letters)]))}
	}
	slices.SortStableFunc(draws, func(a, b draw) int { return cmp.Compare(a.distance, b.distance) })

	texts := make([]string, min(maxTrials, len(draws)))
	for i := range texts {
		texts[i] = draws[i].text
	}
	return texts
}

// shuffle returns the places of the secrets in a random order. If they are weighted, heavier ones tend to come first.
func (s *Setter) shuffle(random *rand.Rand) []int {
	order := random.Perm(len(s.secrets))
	if s.weighted {
		waits := make([]float64, len(order))
		for i, w := range s.secrets {
			waits[i] = random.ExpFloat64() / w.weight
		}
		slices.SortFunc(order, func(a, b int) int { return cmp.Compare(waits[a], waits[b]) })
	}
	return order
}
