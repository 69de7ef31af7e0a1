// Command categories writes the usual categories of the built-in languages, with examples. `make lexicons` runs it
// from the repository's root, once the data that it links has been written.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/language/languages"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	byCode := map[string][]game.Category{}
	for _, code := range languages.Codes() {
		list, err := languages.Load(code)
		if err != nil {
			return err
		}
		lang, err := language.Of(list)
		if err != nil {
			return err
		}
		byCode[code] = lang.Categories()
	}
	data, err := json.Marshal(byCode)
	if err != nil {
		return err
	}
	return os.WriteFile("internal/language/languages/categories.json", append(data, '\n'), 0o644)
}
