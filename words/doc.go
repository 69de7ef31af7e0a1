// Package words reads word lists, and holds the built-in English one. Other languages are in the
// packages under lang, so that a program links only those that it imports. [Notices] has the licences
// of what it links.
//
// A [List] is a sorted set of words in one [game.Alphabet], each with a weight that says how likely it
// is as a secret. Get one from [Builtin], from files with [ReadFile], [ReadFiles] or [Read], or from exact
// words with [New]:
//
//	list, err := words.ReadFile("animals.csv", words.Options{Warn: func(note string) { log.Print(note) }})
//
// An entry such as "red fox" is listed as its words, and kept whole among [List.Phrases]. [List.Entries]
// gives the file's rows as they were typed. [ReadSecrets] reads the same files as a test set, in which every
// entry is one secret.
//
// # Formats
//
// The reader works out the format by itself:
//
//   - one word on each line, perhaps numbered or bulleted, or words between commas or spaces;
//   - a table of words with counts or clues, separated by tabs, commas, semicolons or spaces, with or
//     without a header and titles;
//   - JSON, YAML, or lists of strings in source code;
//   - a Hunspell .dic file, with the .aff file beside it;
//
// Any of these may be gzipped. The text is UTF-8, or UTF-16 with a byte order mark, unless [Options.Encoding] names
// another encoding. Case, padding, blank lines, # comments, repeats and the order of the words never change the words.
// [Options.Warn] gets one line that counts the entries that were skipped or folded (respelled in the alphabet's
// letters). A file that could be read in two ways is an error, whose message says how to settle the doubt, such as
// with [Options.Column].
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
