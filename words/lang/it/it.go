// Package it holds the built-in Italian word list.
//
// It is played with a–z: accents are folded, so à is a.
//
// Give the result of [List] to the solver as its word list; package lang shows how, and has the data's
// licence.
package it

import (
	_ "embed" // for the list

	"github.com/hangman/hangman/words"
)

//go:embed it.words.gz
var data string

// List returns the Italian list, with common words weighted above rare ones. Each call builds it anew.
func List() (*words.List, error) { return words.Unpack(Data()) }

// Data returns a copy of the list's data file, for serving to a program that calls [words.Unpack].
func Data() []byte { return []byte(data) }
