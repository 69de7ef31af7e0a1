// Package lang is the home of the built-in languages. Each is a folder under it, and also a package, so that a
// program links only the lists that it imports, at about 1.5 MB each. The result of a package's List is the
// solver's word list:
//
//	list, err := fr.List()
//	…
//	solver, err := ensemble.New(ensemble.Options{List: list})
//
// A list knows the alphabet that its language's Hangman is played with. Boards and secrets are folded
// to it, so "élève" is played as "eleve". It also knows and masks its offensive words.
//
// To fetch a language at run time instead, give its folder to words.Open.
//
// # Licence
//
// The data is derived from Robyn Speer's wordfreq and other sources, and most of it is under CC BY-SA 4.0.
// A program that ships it must pass on the text of words.Notices.
package lang

import "embed"

// Files holds what every program needs of the folders: the English list, and the small files with which a word
// list in any of the languages is read and masked.
//
//go:embed NOTICE en/NOTICE en/list.bin */language.yaml */offensive.txt */naughty-words.json */categories.json
var Files embed.FS
