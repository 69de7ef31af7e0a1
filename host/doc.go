// Package host is the computer's side of a game in which people guess: all that a chat bot, a stream overlay or
// a class exercise needs.
//
// A [Setter] picks secrets by category, length and difficulty, from a list of your own or from a language's deck: its
// built-in secrets, each with a category, a clue and a level. A [Game] referees whatever people type, and says what
// each message did: [Game.Play] takes a player's guess, and [Game.PlayChat] any message of a channel. A Game survives
// a round trip through encoding/json, so a bot can keep it anywhere. The package's example is a whole bot.
//
// A [Series] deals one game after another to one player, and keeps the score.
//
// After a game, [Game.Review] compares each move with the solver's, and [RivalsOf] names the words that still fitted.
//
// A Game needs no solver, and takes microseconds a guess.
package host
