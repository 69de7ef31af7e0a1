// Package fr holds the built-in French word list.
//
// It is played with a–z: accents are folded, so é is e and ç is c, and œ is oe.
//
// Give the result of [List] to the solver as its word list; package lang shows how, and has the data's
// licence.
package fr

import (
	_ "embed" // for the list

	"github.com/hangman/hangman/words"
)

//go:embed fr.words.gz
var data string

// List returns the French list, with common words weighted above rare ones. Each call builds it anew.
func List() (*words.List, error) { return words.Unpack(Data()) }

// Data returns a copy of the list's data file, for serving to a program that calls [words.Unpack].
func Data() []byte { return []byte(data) }
