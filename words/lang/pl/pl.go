// Package pl holds the built-in language Polish.
//
// It is played with the 32 Polish letters, and with q, v and x for names and loan words.
package pl

import (
	"embed"

	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/words"
)

//go:embed *.* NOTICE
var folder embed.FS

func init() { languages.Link("pl", folder) }

// List returns the Polish list, with common words weighted above rare ones. Each call builds it anew.
func List() (*words.List, error) { return words.Open(folder) }
