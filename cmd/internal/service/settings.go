package service

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/words"
)

// SecretKinds returns the values of the field "secret".
func SecretKinds() []string {
	return []string{
		string(ensemble.SecretAny), string(ensemble.SecretListed), string(ensemble.SecretUnlisted), string(ensemble.SecretTricky),
	}
}

// settings are the fields that every request may have. One that is left out, null or "" takes its
// value from the [Config].
type settings struct {
	ID       json.RawMessage `json:"id"`
	Lives    *int            `json:"lives"`
	Top      *int            `json:"top"`
	Strategy string          `json:"strategy"`
	Secret   string          `json:"secret"`
	Lang     string          `json:"lang"`
	Alphabet string          `json:"alphabet"`
	Category string          `json:"category"`
	Prefer   json.RawMessage `json:"prefer"`
}

func (s settings) chosen() (settings, error) { return s, nil }

// pageSettings are the settings of the page's requests, which have a default of their own.
type pageSettings struct{ settings }

func (s pageSettings) chosen() (settings, error) {
	if s.Top == nil {
		s.Top = new(pageTop)
	}
	return s.settings, nil
}

// check needs no solver, so that a bad request loads none.
func (s settings) check() error {
	if len(s.ID) > 0 && string(s.ID) != "null" && !isID(s.ID) {
		return badField("id", "must be a string or a number")
	}
	_, preferErr := listText(s.Prefer)
	return cmp.Or(
		preferErr,
		checkRange("lives", s.Lives, game.MaxLives),
		checkRange("top", s.Top, ensemble.MaxWords),
		checkName("strategy", s.Strategy, ensemble.Names()),
		checkName("secret", s.Secret, SecretKinds()),
	)
}

// language returns the code of the language that the request names, or else fallback.
func (s settings) language(fallback string) (string, error) {
	if s.Lang == "" {
		return fallback, nil
	}
	code, err := languages.Parse(s.Lang)
	return code, inField("lang", err)
}

// alphabet returns the letters that the request names, or else those that its language is played with here.
func (s settings) alphabet(lang string, usual *words.List) (game.Alphabet, error) {
	switch {
	case s.Alphabet != "":
		keys, err := game.NewAlphabet(s.Alphabet)
		if err == nil && lang == "" && !keys.Equal(usual.Alphabet()) {
			err = errors.New(`the server's own list has its own letters, so give a "lang" too`)
		}
		return keys, inField("alphabet", err)
	case lang == usual.Language():
		return usual.Alphabet(), nil
	}
	return languages.Find(lang).Alphabet, nil
}

func checkRange(field string, value *int, most int) error {
	if value != nil && (*value < 1 || *value > most) {
		return badField(field, "must be from 1 to %d, not %d", most, *value)
	}
	return nil
}

func checkName(field, name string, names []string) error {
	if name != "" && !slices.Contains(names, name) {
		return badField(field, "must be one of %s, not %.40q", strings.Join(names, ", "), name)
	}
	return nil
}
