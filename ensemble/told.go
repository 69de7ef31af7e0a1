package ensemble

import (
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words"
)

// The most characters in a category and in a clue.
const (
	MaxCategoryLength = language.MaxCategoryLength
	MaxClueLength     = language.MaxClueLength
)

// ErrCategory is wrapped in the error for a category that is too long, or that a host cannot deal secrets from. ErrClue
// is wrapped in the error for a clue that is too long.
var (
	ErrCategory = language.ErrCategory
	ErrClue     = language.ErrClue
)

// rememberedTexts bounds a solver's cache of the categories and clues that it has read. An entry takes up to 3 MB.
const rememberedTexts = 32

// understood is what a solver has made of a call's category, clue and earlier secrets.
type understood struct {
	kind           Secret
	category       *game.Category // nil unless one was given
	hasClue        bool           // a clue was given, and the solver can use it
	sources        []prior.Weighted
	spellings      []map[string]string // see [prior.Likely]
	learnt         game.Note           // what the earlier secrets show
	followsEarlier bool                // the earlier secrets make some secrets much likelier
	notes          []game.Note         // one for each input that the solver cannot use
}

// Category says how the solver reads the text of a category. It returns an error only if the text is too long.
func (s *Solver) Category(text string) (game.Category, error) {
	call := Call{Category: text}.or(&s.parts.options)
	if err := call.told().Check(); err != nil || call.Category == "" {
		return game.Category{}, err
	}
	return *s.readTexts(call).category, nil
}

// Unused returns a note for each of a call's category, clue and earlier secrets that the solver cannot use. Every guess
// for that call carries the same notes.
func (s *Solver) Unused(call Call) ([]game.Note, error) {
	call = call.or(&s.parts.options)
	if err := call.told().Check(); err != nil {
		return nil, err
	}
	told, err := s.understand(call)
	if err != nil {
		return nil, err
	}
	return told.notes, nil
}

// Categories returns a built-in language's usual categories or, for a list of your own, the categories in its file.
func (s *Solver) Categories() []game.Category { return s.parts.models.Language.Categories() }

// UsualName returns the deck's name for the usual category that a text names, or "" if the text names none.
func (s *Solver) UsualName(text string) string { return s.parts.models.Language.UsualName(text) }

// Deck returns the secrets that a host may deal in a built-in language: all of them, or those of a category. A list
// of your own has no deck. Do not change the slice.
func (s *Solver) Deck(category string) ([]words.Entry, error) {
	return s.parts.models.Language.Deck(category)
}

// understand reads a call's category, clue and earlier secrets. The call must have been checked already.
func (s *Solver) understand(call Call) (*understood, error) {
	return s.withHabits(*s.readTexts(call), call)
}

// readTexts reads a call's category and clue.
func (s *Solver) readTexts(call Call) *understood {
	told := call.told()
	switch {
	case told == language.Told{}:
		return new(understood)
	case !s.ScoresWords():
		return without(told, message.Note("told_to_letter_strategy",
			"the {strategy} strategy knows no words, so it plays without a category or a clue", s.Name()))
	case call.Secret == SecretUnlisted:
		return without(told, message.Note("told_of_unlisted",
			"a category or a clue points to known words, and the secret is said to be unlisted, so the solver plays without them"))
	}
	u, found := s.parts.understoodTexts.Get(told)
	if !found {
		u = s.parts.read(told)
		s.parts.understoodTexts.Add(told, u)
	}
	return u
}

// without returns the result for a category and a clue that the solver cannot use. The note says why.
func without(told language.Told, why game.Note) *understood {
	u := &understood{notes: []game.Note{why}}
	if told.Category != "" {
		u.category = &game.Category{Name: told.Category, Examples: []string{}, Reading: game.Unread}
	}
	return u
}

func (p *parts) read(told language.Told) *understood {
	lang := p.models.Language
	read := lang.Understand(told)
	if read.Likely == nil && !lang.HasUsage() {
		return without(told, message.Note("told_without_meanings",
			"this word list has no such category or clue, and only the built-in languages know what words mean, so the solver plays without them"))
	}
	u := &understood{hasClue: read.ClueIsRead}
	for _, likely := range read.Likely {
		sources := prior.NewLikely(p.list.Alphabet(), likely.Secrets)
		u.sources = append(u.sources, sources.Trusted(likely.Trust)...)
		u.spellings = append(u.spellings, sources.Spellings)
	}
	if told.Category != "" {
		u.category = &read.Category
	}
	if told.Category != "" && read.Category.Reading == game.Unread {
		u.notes = append(u.notes, message.Note("category_unread", `no word of the category "{category}" is known, so the solver plays without it`, told.Category))
	}
	if told.Clue != "" && !read.ClueIsRead {
		u.notes = append(u.notes, message.Note("clue_unread", "no word of the clue is known, so the solver plays without it"))
	}
	return u
}

// usesCategory reports whether a category makes any secret likelier.
func (u *understood) usesCategory() bool {
	return u.category != nil && u.category.Reading != game.Unread && u.category.Reading != game.SaysNothing
}

// namesTheme reports whether the category or the clue gives the secret's theme better than earlier secrets could.
func (u *understood) namesTheme() bool { return u.hasClue || u.usesCategory() && !u.isDoubtful() }

// isDoubtful reports whether the solver's only evidence is the words that are related in meaning to the category.
func (u *understood) isDoubtful() bool {
	return u.category != nil && u.category.Reading == game.Related && !u.hasClue
}
