// Package nl holds the built-in Dutch word list.
//
// It is played with a–z: ij is two letters, and ë is e.
//
// Give the result of [List] to the solver as its word list; package lang shows how, and has the data's
// licence.
package nl

import (
	_ "embed" // for the list

	"github.com/hangman/hangman/words"
)

//go:embed nl.words.gz
var data string

// List returns the Dutch list, with common words weighted above rare ones. Each call builds it anew.
func List() (*words.List, error) { return words.Unpack(Data()) }

// Data returns a copy of the list's data file, for serving to a program that calls [words.Unpack].
func Data() []byte { return []byte(data) }
