package service

import (
	"cmp"
	"encoding/json"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/message"
)

// Settings are the fields that every request may have. One that is left out, null or "" takes its
// value from the [Config].
type Settings struct {
	// ID is any string or number. It is echoed in the answer, and in an error.
	ID json.RawMessage `json:"id,omitempty"`
	// Lives is the number of misses that loses.
	Lives *int `json:"lives,omitempty"`
	// Top is how many letters and words to give. The default is every letter and 10 words.
	Top *int `json:"top,omitempty"`
	// Strategy is the way to play.
	Strategy string `json:"strategy,omitempty"`
	// Lang is the code of a built-in language, such as de.
	Lang string `json:"lang,omitempty"`
	// Alphabet is the letters that can be guessed, such as a-zäöüß, if they are not the language's usual ones.
	Alphabet string `json:"alphabet,omitempty"`
	// Prefer holds likely words and phrases: an array, or the text of a word list. A pick is made from them.
	Prefer TextOrArray `json:"prefer,omitzero"`
	ensemble.Call
}

func (s Settings) chosen() (Settings, error) { return s, nil }

// check needs no solver, so that a bad request loads none.
func (s Settings) check() error {
	if len(s.ID) > 0 && string(s.ID) != "null" && !isID(s.ID) {
		return errWrongType("id", "a string or a number")
	}
	return cmp.Or(
		checkRange("lives", s.Lives),
		checkRange("top", s.Top),
		checkChoice("strategy", s.Strategy),
		checkChoice("secret", string(s.Secret)),
		inField("category", language.Told{Category: s.Category}.Check()),
		inField("clue", language.Told{Clue: s.Clue}.Check()),
	)
}

// choose returns the solver that a request names. Without an alphabet, its language has the letters that it is played with here.
func (s *Service) choose(chosen Settings) (c choice, err error) {
	usual := s.config.Default.List()
	c = choice{usual.Language(), usual.Alphabet(), cmp.Or(chosen.Strategy, s.config.Strategy)}
	if chosen.Lang != "" {
		if c.lang, err = languages.Parse(chosen.Lang); err != nil {
			return c, inField("lang", err)
		}
	}
	builtin := languages.Find(c.lang).Alphabet
	if chosen.Alphabet != "" {
		c.alphabet, err = game.NewAlphabet(chosen.Alphabet)
	} else if c.lang != usual.Language() {
		c.alphabet = builtin
	}
	if err == nil && c.lang == "" && !c.alphabet.Equal(usual.Alphabet()) {
		err = message.Error("invalid_alphabet", `the server's own list has its own letters, so give a "lang" too`)
	}
	c.alphabet = c.alphabet.FoldingAs(builtin)
	return c, inField("alphabet", err)
}
