// Package words reads word lists, and holds the built-in English one. Other languages are in the
// packages under lang, so that a program links only those that it imports.
//
// A [List] is a sorted set of words in one [game.Alphabet], each with a weight that says how likely it
// is as a secret. Get one from [Builtin], from files with [ReadFile], [ReadFiles] or [Read], or from exact
// words with [New]:
//
//	list, err := words.ReadFile("animals.csv", words.Options{Warn: func(note string) { log.Print(note) }})
//
// An entry such as "red fox" is listed as its words, and kept whole among [List.Phrases]. [ReadSecrets]
// reads the same files as a test set, in which every entry is one secret.
//
// # Formats
//
// The reader works out the format and the encoding by itself:
//
//   - one word on each line, perhaps numbered or bulleted, or words between commas or spaces;
//   - a table of words with counts or clues, separated by tabs, commas, semicolons or spaces, with or
//     without a header and titles;
//   - JSON, YAML, or lists of strings in source code;
//   - a Hunspell .dic file, with the .aff file beside it;
//
// in UTF-8, UTF-16 or Windows-1252, gzipped or not. Case, padding, blank lines, # comments, repeats and
// the order of the words never change the words. Whatever else is assumed, changed or skipped is told in
// one line to [Options.Warn], and a file that could mean two things is an error that names the line.
//
// # Alphabets
//
// Unless [Options.Alphabet] gives one, the alphabet comes from the words: ä is a letter of a German
// list, while the é of a few loan words in an English list is folded to e.
//
// # Held-out words
//
// [List.Split] sets words aside for evaluation by a fixed hash of their spelling, so that training and
// evaluation agree on them without sharing a file. [List.Hash] tells whether two lists hold the same
// words.
package words
