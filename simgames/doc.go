// Package simgames plays Hangman in bulk.
//
// [Play] runs a strategy against a list of secrets on all cores and records every move, for
// evaluation. A [Stream] supplies labelled boards for training, from games that the learner itself
// plays, so that it meets the boards its own moves lead to.
package simgames
