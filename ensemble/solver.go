package ensemble

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/ngram"
)

// rememberedBoards bounds a solver's memory of its guesses. Games share their first boards, and
// those are the dearest to think about.
const rememberedBoards = 1 << 13

// boardKey is all of a board that a guess depends on.
type boardKey struct {
	pattern string
	wrong   game.LetterSet
	lives   int
}

// Solver is a strategy with everything that it needs. It is a [game.Strategy], and safe for concurrent use.
type Solver struct {
	recipe   recipe
	parts    *parts
	strategy game.Strategy
	guesses  *lru.Cache[boardKey, game.Guess]
}

// New builds a solver. With a large list that takes up to a second, so keep it for many boards.
func New(options Options) (*Solver, error) {
	options, err := options.withDefaults()
	if err != nil {
		return nil, err
	}
	p, err := newParts(options)
	if err != nil {
		return nil, err
	}
	return newSolver(p, options.Strategy)
}

// With returns a solver that plays another strategy, and shares this one's tables and networks.
func (s *Solver) With(strategy string) (*Solver, error) { return newSolver(s.parts, strategy) }

func newSolver(p *parts, name string) (*Solver, error) {
	r, ok := findRecipe(cmp.Or(name, defaultName))
	if !ok {
		return nil, fmt.Errorf("there is no strategy %q; the choices are %s", name, strings.Join(Names(), ", "))
	}
	strategy, err := r.build(p)
	switch {
	case errors.Is(err, ErrNoNetwork) && name == "":
		p.options.Warn(fmt.Sprintf("playing %s, not %s: %v", noNetworkName, defaultName, err))
		return newSolver(p, noNetworkName)
	case errors.Is(err, ErrNoNetwork):
		return nil, fmt.Errorf("the %s strategy needs a network, and %w", name, err)
	case err != nil:
		return nil, err
	}
	guesses, err := lru.New[boardKey, game.Guess](rememberedBoards)
	return &Solver{r, p, strategy, guesses}, err
}

// Guess returns the move for a board, or the reason why it needs none.
func (s *Solver) Guess(board game.Board) (game.Guess, error) {
	if err := board.Over(); err != nil {
		return game.Guess{}, err
	}
	if !board.Alphabet().Equal(s.Alphabet()) {
		return game.Guess{}, fmt.Errorf("the board's alphabet is %q, and the solver's is %q", board.Alphabet(), s.Alphabet())
	}
	key := boardKey{board.Pattern(), board.Wrong(), board.LivesLeft()}
	if guess, ok := s.guesses.Get(key); ok {
		return guess, nil
	}
	guess, err := s.strategy.Guess(board)
	if err == nil {
		s.guesses.Add(key, guess)
	}
	return guess, err
}

// Hint reads a board as [game.ParseBoard] does, in a game of [game.DefaultLives], and returns its move.
func (s *Solver) Hint(pattern, wrong string) (game.Guess, error) {
	board, err := game.ParseBoard(s.Alphabet(), pattern, wrong, game.DefaultLives)
	if err != nil {
		return game.Guess{}, err
	}
	return s.Guess(board)
}

// Name returns the name of the strategy being played.
func (s *Solver) Name() string { return s.recipe.name }

// Alphabet returns the letters of the solver's list, which its boards must use.
func (s *Solver) Alphabet() game.Alphabet { return s.parts.list.Alphabet() }

// ForeignNetwork reports whether the solver plays with a network that was trained on another list.
// Such a network may have seen words that this list lacks or holds out.
func (s *Solver) ForeignNetwork() bool {
	if !s.recipe.network {
		return false
	}
	c, err := s.parts.checkpoint()
	return err == nil && c.ListHash != s.parts.options.List.Hash()
}

// EMWeights returns the fitted weight of each n-gram order if the strategy is em, and otherwise nil.
func (s *Solver) EMWeights() []float64 {
	if em, ok := s.strategy.(*ngram.EM); ok {
		return em.Weights()
	}
	return nil
}
