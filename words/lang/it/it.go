// Package it holds the built-in language Italian.
//
// It is played with a–z: accents are folded, so à is a.
package it

import (
	"embed"

	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/words"
)

//go:embed *.* NOTICE
var folder embed.FS

func init() { languages.Link("it", folder) }

// List returns the Italian list, with common words weighted above rare ones. Each call builds it anew.
func List() (*words.List, error) { return words.Open(folder) }
