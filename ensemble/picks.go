package ensemble

import (
	"slices"

	"github.com/hangman/hangman/words"
)

// Picks returns the words that a person would pick as a secret, each with how often: the best-known members of a
// category or, if that is "", the names of everyday things. A list of your own has only the categories in its file.
func (s *Solver) Picks(category string) ([]words.Phrase, error) {
	lang := s.parts.models.Language
	if category == "" {
		return lang.Things(), nil
	}
	c, err := s.parts.category(category)
	if err != nil {
		return nil, err
	}
	return slices.Clone(c.bestKnown()), nil
}

// CategoryOf returns the usual category that a word belongs to, or "" if it is in none.
func (s *Solver) CategoryOf(word string) string { return s.parts.models.Language.CategoryOf(word) }

// Spelling returns a secret as people write it: "Fußball" for "fussball".
func (s *Solver) Spelling(secret string) string { return s.parts.models.Language.Spell(secret) }
