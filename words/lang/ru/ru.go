// Package ru holds the built-in language Russian.
//
// It is played with 32 letters: ё is е, while й is a letter of its own.
package ru

import (
	"embed"

	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/words"
)

//go:embed *.* NOTICE
var folder embed.FS

func init() { languages.Link("ru", folder) }

// List returns the Russian list, with common words weighted above rare ones. Each call builds it anew.
func List() (*words.List, error) { return words.Open(folder) }
