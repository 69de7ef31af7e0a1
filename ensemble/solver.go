package ensemble

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon/typed"
	"github.com/hangman/hangman/words"
)

// Solver is a strategy with everything that it needs. It is a [game.Strategy], and safe for concurrent use.
type Solver struct {
	name     string
	parts    *parts
	strategy strategy
	guesses  *lru.Cache[guessKey, game.Guess] // a cache of the latest guesses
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
	at := slices.Index(Names(), cmp.Or(name, p.options.defaultStrategy()))
	if at < 0 {
		return nil, fmt.Errorf("there is no strategy %q; the choices are %s", name, strings.Join(Names(), ", "))
	}
	strategy, err := recipes[at].build(p)
	switch {
	case errors.Is(err, ErrNoNetwork) && name == "":
		p.options.Warn(fmt.Sprintf("playing %s, not %s: %v", noNetworkName, defaultName, err))
		return newSolver(p, noNetworkName)
	case errors.Is(err, ErrNoNetwork):
		return nil, fmt.Errorf("the %s strategy needs a network, and %w", name, err)
	case err != nil:
		return nil, err
	}
	s := &Solver{name: recipes[at].name, parts: p, strategy: strategy}
	s.guesses, _ = lru.New[guessKey, game.Guess](rememberedBoards) // fails only for a size below 1
	_, err = s.withHabits(understood{}, Call{}.or(&p.options))     // only to check the options' earlier secrets
	return s, err
}

// Guess returns the move for a board. If the game is over, the error says so.
func (s *Solver) Guess(board game.Board) (game.Guess, error) {
	return s.GuessContext(context.Background(), board, Call{})
}

// GuessContext is [Solver.Guess] with options for this call alone. If ctx is cancelled it soon returns
// ctx's error; a guess that it does return never depends on ctx.
func (s *Solver) GuessContext(ctx context.Context, board game.Board, call Call) (game.Guess, error) {
	filled := call.or(&s.parts.options)
	if err := cmp.Or(ctx.Err(), filled.check(s.Alphabet()), board.Over()); err != nil {
		return game.Guess{}, err
	}
	if !board.Alphabet().Equal(s.Alphabet()) {
		return game.Guess{}, fmt.Errorf("the board's alphabet is %q, and the solver's is %q", board.Alphabet(), s.Alphabet())
	}
	if guess, ok := s.Recall(board, call); ok {
		return guess, nil
	}
	told, err := s.understand(filled)
	if err != nil {
		return game.Guess{}, err
	}
	guess, err := s.strategy.guess(ctx, board, filled, told)
	if err != nil {
		return game.Guess{}, err
	}
	guess.Category, guess.Learnt = told.category, told.learnt
	guess = guess.WithNotes(told.notes)
	guess.Text = string(s.Alphabet().Rune(guess.Letter))
	if !s.parts.options.ShowOffensive {
		mask(&guess, func(text string) string { return s.parts.options.List.MaskExcept(text, filled.Prefer) })
	}
	if call.Prefer == nil { // a key that held the call's list would keep that list alive
		s.remember(keyOf(board, filled), guess)
	}
	return guess, nil
}

// Recall returns the guess that [Solver.GuessContext] would return, if the solver has it cached. It computes nothing,
// so a server can answer from it without making the request wait for a worker.
func (s *Solver) Recall(board game.Board, call Call) (guess game.Guess, ok bool) {
	if call.Prefer != nil || !board.Alphabet().Equal(s.Alphabet()) {
		return game.Guess{}, false
	}
	return s.guesses.Get(keyOf(board, call.or(&s.parts.options)))
}

// Hint reads a board as [game.ParseBoard] does, in a game of [game.DefaultLives], and returns its move.
func (s *Solver) Hint(pattern, wrong string) (game.Guess, error) {
	board, err := typed.Board(s.parts.list, pattern, wrong, game.DefaultLives, game.Rules{})
	if err != nil {
		return game.Guess{}, err
	}
	guess, err := s.Guess(board)
	return guess.WithNotes(typed.Notes(s.parts.list, pattern, wrong)), err
}

// Name returns the name of the strategy being played.
func (s *Solver) Name() string { return s.name }

// ScoresWords reports whether the strategy weighs whole words, as ngram and hybrid do, and so can name them.
func (s *Solver) ScoresWords() bool {
	_, scoresWords := s.strategy.(wordStrategy)
	return scoresWords
}

// List returns the words that the solver learns from.
func (s *Solver) List() *words.List { return s.parts.list }

// Spelling returns a secret as people write it: "Fußball" for "fussball".
func (s *Solver) Spelling(secret string) string { return s.parts.models.Language.Spell(secret) }

// Alphabet returns the letters of the solver's list, which its boards must use.
func (s *Solver) Alphabet() game.Alphabet { return s.parts.list.Alphabet() }
