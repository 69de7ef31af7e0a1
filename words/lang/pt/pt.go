// Package pt holds the built-in language Portuguese.
//
// It covers Brazil and Portugal, and is played with a–z: accents are folded, so ã is a and ç is c.
package pt

import (
	"embed"

	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/words"
)

//go:embed *.* NOTICE
var folder embed.FS

func init() { languages.Link("pt", folder) }

// List returns the Portuguese list, with common words weighted above rare ones. Each call builds it anew.
func List() (*words.List, error) { return words.Open(folder) }
