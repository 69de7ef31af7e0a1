// Package de holds the built-in language German.
//
// It is played with a–z, ä, ö and ü; ß is ss.
package de

import (
	"embed"

	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/words"
)

//go:embed *.* NOTICE
var folder embed.FS

func init() { languages.Link("de", folder) }

// List returns the German list, with common words weighted above rare ones. Each call builds it anew.
func List() (*words.List, error) { return words.Open(folder) }
