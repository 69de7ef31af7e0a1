// Package fr holds the built-in language French.
//
// It is played with a–z: accents are folded, so é is e and ç is c, and œ is oe.
package fr

import (
	"embed"

	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/words"
)

//go:embed *.* NOTICE
var folder embed.FS

func init() { languages.Link("fr", folder) }

// List returns the French list, with common words weighted above rare ones. Each call builds it anew.
func List() (*words.List, error) { return words.Open(folder) }
