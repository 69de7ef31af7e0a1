// Package ru holds the built-in Russian word list.
//
// It is played with 32 letters: ё is е, while й is a letter of its own.
//
// Give the result of [List] to the solver as its word list; package lang shows how, and has the data's
// licence.
package ru

import (
	_ "embed" // for the list

	"github.com/hangman/hangman/words"
)

//go:embed ru.words.gz
var data string

// List returns the Russian list, with common words weighted above rare ones. Each call builds it anew.
func List() (*words.List, error) { return words.Unpack(Data()) }

// Data returns a copy of the list's data file, for serving to a program that calls [words.Unpack].
func Data() []byte { return []byte(data) }
