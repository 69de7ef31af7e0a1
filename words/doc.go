// Package words reads word lists, and holds the built-in English one.
//
// A [List] is a sorted set of words in one [game.Alphabet], each with a weight that says how likely it
// is as a secret. Get one from [Builtin], from a file with [ReadFile] or [Read], or from exact words
// with [New]. [ReadSecrets] reads the same files as a test set, with phrases kept whole.
//
// # Formats
//
// The reader works out the format and the encoding by itself:
//
//   - one word on each line, or words between commas;
//   - a table of words and counts, separated by tabs, commas, semicolons or spaces, with or without
//     a header and titles;
//   - JSON: an array of words, or an object of words and counts;
//   - a Hunspell .dic file;
//
// in UTF-8, UTF-16 or Windows-1252, gzipped or not. Case, padding, blank lines, # comments, repeats and
// the order of the words never change the list. Whatever else is changed or skipped is counted in one
// line for [Options.Warn], and a file that could mean two things is an error that names the line.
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
