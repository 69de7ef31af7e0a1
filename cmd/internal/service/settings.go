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

// Settings are the fields that every request may have. A field that is left out, null or "" takes its value from the
// [Config].
type Settings struct {
	// ID is any string or number. It is echoed in the answer, and in an error.
	ID json.RawMessage `json:"id,omitempty"`
	// Lives is the number of misses at which the game is lost.
	Lives *int `json:"lives,omitempty"`
	// Top is how many of the best letters and words the answer lists. The default is every letter and 10 words.
	Top *int `json:"top,omitempty"`
	// Strategy names the method by which the solver chooses its guesses.
	Strategy string `json:"strategy,omitempty"`
	// Lang is the code of a built-in language, such as de.
	Lang string `json:"lang,omitempty"`
	// Alphabet holds the letters that can be guessed, such as a-zäöüß. Give it only if they are not the language's
	// usual letters.
	Alphabet string `json:"alphabet,omitempty"`
	// Prefer holds words and phrases that are likely to be the secret: an array, or the text of a word list. A request
	// to pick secrets chooses among them.
	Prefer TextOrArray `json:"prefer,omitzero"`
	ensemble.Call
}

func (s Settings) chosen() (Settings, error) { return s, nil }

// check validates the settings. It needs no solver, so a bad request never causes a load.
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

// choose returns which solver a request asks for. If the request gives no alphabet, the default language has the
// default solver's alphabet, and any other language has its built-in alphabet.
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
		err = message.Error("invalid_alphabet", `the alphabet of the server's own list cannot be changed, so give a "lang" too`)
	}
	c.alphabet = c.alphabet.FoldingAs(builtin)
	return c, inField("alphabet", err)
}
