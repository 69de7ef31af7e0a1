// Package pl holds the built-in Polish word list.
//
// It is played with the 32 Polish letters, and with q, v and x for names and loan words.
//
// Give the result of [List] to the solver as its word list; package lang shows how, and has the data's
// licence.
package pl

import (
	_ "embed" // for the list

	"github.com/hangman/hangman/words"
)

//go:embed pl.words.gz
var data string

// List returns the Polish list, with common words weighted above rare ones. Each call builds it anew.
func List() (*words.List, error) { return words.Unpack(Data()) }

// Data returns a copy of the list's data file, for serving to a program that calls [words.Unpack].
func Data() []byte { return []byte(data) }
