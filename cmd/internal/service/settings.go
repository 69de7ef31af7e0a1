package service

import (
	"cmp"
	"encoding/json"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words"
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

// PageSettings are the settings of the page's requests, which have a default of their own.
type PageSettings struct{ Settings }

func (s PageSettings) chosen() (Settings, error) {
	s.Top = cmp.Or(s.Top, new(pageTop))
	return s.Settings, nil
}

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
	)
}

// language returns the code of the language that the request names, or else fallback.
func (s Settings) language(fallback string) (string, error) {
	if s.Lang == "" {
		return fallback, nil
	}
	code, err := languages.Parse(s.Lang)
	return code, inField("lang", err)
}

// alphabet returns the letters that the request names, or else those that its language is played with here.
func (s Settings) alphabet(lang string, usual *words.List) (game.Alphabet, error) {
	switch {
	case s.Alphabet != "":
		keys, err := game.NewAlphabet(s.Alphabet)
		if err == nil && lang == "" && !keys.Equal(usual.Alphabet()) {
			err = message.Error("invalid_alphabet", `the server's own list has its own letters, so give a "lang" too`)
		}
		return keys, inField("alphabet", err)
	case lang == usual.Language():
		return usual.Alphabet(), nil
	}
	return languages.Find(lang).Alphabet, nil
}
