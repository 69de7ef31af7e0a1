package languages

import (
	_ "embed" // for the categories
	"encoding/json"
	"sync"

	"github.com/hangman/hangman/game"
)

// categoriesJSON is written by `make categories`, so that they can be listed without loading a language.
//
//go:embed categories.json
var categoriesJSON []byte

var categories = sync.OnceValue(func() (byCode map[string][]game.Category) {
	if err := json.Unmarshal(categoriesJSON, &byCode); err != nil {
		panic("languages: categories.json: " + err.Error()) // it is part of the program
	}
	return byCode
})

// Categories returns a language's usual categories, with examples. Do not change them.
func Categories(code string) []game.Category { return categories()[code] }
