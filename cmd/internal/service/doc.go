// Package service answers the JSON requests of the stream, the HTTP API and the page. It knows no
// transport, so the same code runs behind a pipe, behind a socket and, as WebAssembly, in a browser.
//
// A transport hands [Service.Call] a route and a request's bytes, and passes on the [Reply]:
//
//	api/hint        the move for a board; a line of the stream
//	api/pick        different secrets, with what each costs the solver
//	api/play        the board after some guesses and chat, and what each did
//	page/board      a board as the page draws it, also a finished one
//	page/watch      one step of the solver's game on a known word
//	page/pick       a token for a word that the computer picks
//	page/challenge  a token for a word that a person sets
//	page/class      a token for each word of a pasted list
//	page/guess      the board after a person's moves on a token's word
//	page/clue       that word's clue
//	page/review     that game's moves beside the solver's
//
// A reply depends on its request alone. Each request may choose its language and strategy: solvers
// load on first use, and only the most recently used are kept.
package service
