// Package ensemble is where to start with the library: it builds a solver, which picks the move for a board.
//
// # A first hint
//
// [New] builds a [Solver]. That takes up to a second, so keep it: it is safe for concurrent use.
// [Solver.Hint] answers a board as a person types it.
//
//	solver, err := ensemble.New(ensemble.Options{})
//	...
//	guess, err := solver.Hint("_pp_e", "xz")
//	...
//	fmt.Println(guess.Text, guess.Words[0].Text) // a apple
//
// A [game.Guess] holds the move, every letter's chance, the likeliest secrets and the chance of winning.
//
// # Whole games and house rules
//
// [Solver.Guess] takes a [game.Board], which can have any number of lives, letters that were shown for
// free, and words that are ruled out: see [game.Rules]. [Solver.GuessContext] can be cancelled, and its
// [Call] changes the kind of secret, the preferred words or the number of words for one guess.
//
// # Other words
//
// By default the solver knows the built-in English list and how English is used. Set [Options.List] to a
// list of your own from [words.ReadFile], or to a built-in language from a package under words/lang.
// To favour some words and keep the rest of the language, set [Options.Prefer] instead.
//
// # Strategies
//
// [Options.Strategy] names the strategy, and [Solver.With] gives a solver that plays another with the same models. Two
// strategies score whole words:
//
//	hybrid    ngram, with networks that judge the words it makes up (the default, and the strongest)
//	ngram     listed and made-up words that fit the board, and a search; it needs no network
//
// The others score letters only, and are there to compare against:
//
//	lstm      the guesser network alone
//	fallback  bigram, and the guesser network when no 2-gram is convincing
//	em        1- to 5-grams with fitted weights
//	weighted  1- to 5-grams with fixed weights
//	context   the longest run of revealed letters around each blank
//	bigram    2-gram counts
package ensemble
