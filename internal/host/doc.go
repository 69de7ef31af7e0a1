// Package host is the computer's side of a game in which a person guesses.
//
// A [Setter] picks an everyday word of a list, by what it costs the solver. A [Game] referees letters
// and whole words, and [Game.Review] sets each move beside the one that the solver would have made.
// A [Dealer] starts such a game under house rules.
//
// The package also runs in a browser, so it knows no terminal, and each call says how much it asks of
// the solver.
package host
