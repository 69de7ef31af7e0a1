// Package notices holds the licences and credits of everything that the programs link, data included.
package notices

import (
	_ "embed" // for the text

	_ "github.com/hangman/hangman/internal/language/folders" // for the notice of each language
	"github.com/hangman/hangman/words"
)

// ofCode is written by `make notices`.
//
//go:embed notices.txt
var ofCode string

// Text returns the notices. One text serves every release target and the static site.
func Text() string { return ofCode + "\n\n" + words.Notices() }
