// Package pt holds the built-in Portuguese word list.
//
// It covers Brazil and Portugal, and is played with a–z: accents are folded, so ã is a and ç is c.
//
// Give the result of [List] to the solver as its word list; package lang shows how, and has the data's
// licence.
package pt

import (
	_ "embed" // for the list

	"github.com/hangman/hangman/words"
)

//go:embed pt.words.gz
var data string

// List returns the Portuguese list, with common words weighted above rare ones. Each call builds it anew.
func List() (*words.List, error) { return words.Unpack(Data()) }

// Data returns a copy of the list's data file, for serving to a program that calls [words.Unpack].
func Data() []byte { return []byte(data) }
