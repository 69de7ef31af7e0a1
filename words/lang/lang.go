// Package lang is the home of the built-in languages. Each is a folder under it, and also a package, so that a
// program links only the lists that it imports, at about 1.5 MB each. The result of a package's List is the
// solver's word list:
//
//	list, err := fr.List()
//	…
//	solver, err := ensemble.New(ensemble.Options{List: list})
//
// A list knows the alphabet that its language's Hangman is played with. Boards and secrets are folded to that
// alphabet, so "élève" is played as "eleve". A list also knows and masks its language's offensive words.
//
// To fetch a language at run time instead, give its folder to words.Open.
//
// # Licence
//
// The data is derived from Robyn Speer's wordfreq and other sources, and most of it is under CC BY-SA 4.0.
// A program that ships it must pass on the text of words.Notices.
package lang

import "embed"

// Files holds the parts of the language folders that every program needs: the English list, and each language's small
// files for reading a word list and masking offensive words.
//
//go:embed NOTICE en/NOTICE en/list.bin */language.yaml */offensive.txt */naughty-words.json */categories.json
var Files embed.FS
