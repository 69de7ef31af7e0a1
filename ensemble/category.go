package ensemble

import (
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words"
)

// ErrCategory is in the error for a category that cannot be played. For one that the solver's language does not
// know, that error suggests the nearest that it does.
var ErrCategory = language.ErrCategory

// rememberedCategories bounds a solver's memory of them. The largest, such as "things", takes about 1 MB.
const rememberedCategories = 32

// category is one that has been understood.
type category struct {
	game.Category
	sources []prior.Weighted
}

// Category says how the name of a category is understood, or else why it cannot be played.
func (s *Solver) Category(name string) (game.Category, error) {
	c, err := s.category(Call{Category: name}.or(&s.parts.options))
	if err != nil || c == nil {
		return game.Category{}, err
	}
	return c.Category, nil
}

// Categories returns the usual categories or, with a list of your own, those in its file.
func (s *Solver) Categories() []game.Category { return s.parts.models.Language.Categories() }

// Deck returns the secrets that a host may deal in a built-in language: all of them, or those of a category. A list
// of your own has no deck. Do not change the slice.
func (s *Solver) Deck(category string) ([]words.Entry, error) {
	return s.parts.models.Language.Deck(category)
}

// category returns that of a call, or nil if it has none.
func (s *Solver) category(call Call) (*category, error) {
	if call.Category == "" {
		return nil, nil
	}
	if !s.ScoresWords() {
		return nil, language.RefuseCategory(message.Error("no_categories",
			"the {strategy} strategy knows no words, as ngram and hybrid do", s.Name()))
	}
	if call.Secret == SecretUnlisted {
		return nil, language.RefuseCategory(message.Error("no_categories", "its words are known ones, and the secret is said to be unlisted"))
	}
	p, name := s.parts, call.Category
	if c, found := p.categories.Get(name); found {
		return c, nil
	}
	understood, err := p.models.Language.Category(name)
	if err != nil {
		return nil, err
	}
	c := &category{understood.Category, prior.Category(p.list.Alphabet(), understood.Members)}
	p.categories.Add(name, c)
	return c, nil
}
