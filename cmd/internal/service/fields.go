package service

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/internal/message"
)

// Range bounds the value of a number, or the length of a string or an array. Both ends are included.
type Range struct{ Least, Most int }

// Ranges and Choices hold the values that a request's fields may take, by the fields' names in JSON. The OpenAPI
// description takes its limits from them too.
var (
	Ranges = map[string]Range{
		"lives":       {1, game.MaxLives},
		"top":         {1, ensemble.MaxWords},
		"count":       {1, host.MaxCount},
		"min_length":  {0, game.MaxPhraseLength},
		"max_length":  {0, game.MaxPhraseLength},
		"exclude":     {0, game.MaxExcluded},
		"wrong_words": {0, game.MaxExcluded},
		"guesses":     {0, maxGuesses},
		"chat":        {0, maxGuesses},
		"category":    {0, ensemble.MaxCategoryLength},
		"clue":        {0, ensemble.MaxClueLength},
		"earlier":     {0, ensemble.MaxEarlier},
		"prefix":      {0, maxPrefixLength},
	}
	Choices = map[string][]string{"strategy": ensemble.Names(), "secret": ensemble.SecretKinds(), "difficulty": host.Difficulties()}
)

// checkRange refuses a number outside its field's range. A nil value, for a field that was left out, is accepted.
func checkRange(field string, value *int) error {
	allowed := Ranges[field]
	if value == nil || allowed.Least <= *value && *value <= allowed.Most {
		return nil
	}
	return message.Error("out_of_range",
		`the field "{field}" must be from {least} to {limit}, not {value}`, field, allowed.Least, allowed.Most, *value)
}

func checkChoice(field, name string) error {
	if name == "" || slices.Contains(Choices[field], name) {
		return nil
	}
	return message.Error("unknown_choice",
		`the field "{field}" must be one of {choices}, not "{value}"`, field, strings.Join(Choices[field], ", "), message.Short(name))
}

// TextOrArray is a field that takes a string, or an array of strings.
type TextOrArray struct {
	Text  string
	Items []string
}

// UnmarshalJSON reads a string into Text, or an array into Items.
func (t *TextOrArray) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &t.Text) == nil || json.Unmarshal(data, &t.Items) == nil {
		return nil
	}
	return &json.UnmarshalTypeError{Type: reflect.TypeFor[TextOrArray]()} // the decoder adds the field's name
}
