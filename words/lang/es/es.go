// Package es holds the built-in language Spanish.
//
// It is played with a–z and ñ; accents are folded, so á is a.
package es

import (
	"embed"

	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/words"
)

//go:embed *.* NOTICE
var folder embed.FS

func init() { languages.Link("es", folder) }

// List returns the Spanish list, with common words weighted above rare ones. Each call builds it anew.
func List() (*words.List, error) { return words.Open(folder) }
