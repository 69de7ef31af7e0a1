// Package nl holds the built-in language Dutch.
//
// It is played with a–z: ij is two letters, and ë is e.
package nl

import (
	"embed"

	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/words"
)

//go:embed *.* NOTICE
var folder embed.FS

func init() { languages.Link("nl", folder) }

// List returns the Dutch list, with common words weighted above rare ones. Each call builds it anew.
func List() (*words.List, error) { return words.Open(folder) }
