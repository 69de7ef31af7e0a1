// Package ensemble is the library's front door: it puts the n-gram models and the networks together
// into strategies, and picks them by name.
//
// [New] builds a [Solver], and [Solver.Hint] answers a board as a person types it. For other numbers
// of lives, or to play a whole [game.Game], use [Solver.Guess].
//
// The strategies, weakest first:
//
//	bigram    2-gram counts
//	context   the longest run of revealed letters around each blank
//	weighted  1- to 5-grams with fixed weights
//	em        1- to 5-grams with fitted weights
//	fallback  bigram, and the guesser network when no 2-gram is convincing
//	lstm      the guesser network alone
//	ngram     whole words that fit the board, with look-ahead
//	hybrid    ngram, and the networks when it is unsure (the default)
package ensemble
