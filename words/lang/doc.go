// Package lang is the home of the built-in languages other than English. It holds no code: each
// language is a package under it, so that a program links only the lists that it imports, at about
// 0.6 MB each.
//
// The packages are de, es, fr, it, nl, pl, pt and ru. The result of each one's List is the
// solver's word list:
//
//	list, err := fr.List()
//	…
//	solver, err := ensemble.New(ensemble.Options{List: list})
//
// A list knows the alphabet that its language's Hangman is played with. Boards and secrets are folded
// to it, so "élève" is played as "eleve". Like the English list, it knows and masks its
// offensive words: see [words.List.Mask] and [words.List.Offensive].
//
// To fetch a language at run time instead, serve what its Data returns and give the bytes to
// [words.Unpack].
//
// # Licence
//
// The lists are derived from Robyn Speer's wordfreq, and are under CC BY-SA 4.0. A program that ships
// one must pass on the file NOTICE in this folder.
package lang
