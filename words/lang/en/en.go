// Package en holds the built-in language English.
//
// It is played with a–z: é is e. Every program that plays links it, and [words.Builtin] returns its list.
package en

import (
	"embed"

	"github.com/hangman/hangman/internal/language/languages"
)

//go:embed *.* NOTICE
var folder embed.FS

func init() { languages.Link("en", folder) }
