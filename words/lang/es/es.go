// Package es holds the built-in Spanish word list.
//
// It is played with a–z and ñ; accents are folded, so á is a.
//
// Give the result of [List] to the solver as its word list; package lang shows how, and has the data's
// licence.
package es

import (
	_ "embed" // for the list

	"github.com/hangman/hangman/words"
)

//go:embed es.words.gz
var data string

// List returns the Spanish list, with common words weighted above rare ones. Each call builds it anew.
func List() (*words.List, error) { return words.Unpack(Data()) }

// Data returns a copy of the list's data file, for serving to a program that calls [words.Unpack].
func Data() []byte { return []byte(data) }
