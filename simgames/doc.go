// Package simgames plays Hangman in bulk, to measure a strategy or to train one.
//
// # Measuring
//
// Write a [game.Strategy]. [Play] runs it against a list of secrets on all cores, shows it only the
// boards, and returns an [Outcome] for each game. Play the same secrets with a rival, such as a solver
// of package ensemble, and add both to a [Tally]:
//
//	var tally simgames.Tally
//	err := tally.Add(mine, rivals)
//	fmt.Println(tally.Score(0).WinRate, tally.Pair(0, 1).CI95)
//
// These are the statistics of hangman eval. A [Score] is one player's win rate with its interval, its wins by length,
// and how well its chances were calibrated. A [Pair] is the difference between two players: call a player better only
// if the pair's interval does not hold 0. Keep the secrets out of what the players learn from; [words.List.Split] sets
// some words aside.
//
// # Training
//
// [Outcome.Replay] yields the boards of a finished game. A [Stream] is an endless supply of labelled
// boards from games that the learner itself plays, so that it meets the boards its own moves lead to.
package simgames
