// Package service answers the JSON requests of the stream, the HTTP API and the page. It does not depend on a
// transport, so the same code runs behind a pipe, behind a socket and, as WebAssembly, in a browser.
//
// A transport hands [Service.Call] a route and a request's bytes, and passes on the [Reply]. The routes return:
//
//	api/hint        the move for a board; each line of the stream is such a request
//	api/pick        distinct secrets, each with the number of misses that the solver makes on it
//	api/play        the board after some guesses and chat messages, and what each of them did
//	page/board      a board as the page draws it, even if it is finished
//	page/watch      one step of the solver's game on a known word
//	page/pick       a token for a word that the computer picks
//	page/challenge  a token for a word that a person sets
//	page/class      the words of a teacher's pasted list, and one token for them all
//	page/list       a token for each word in a list's token
//	page/guess      the board after a person's moves on a token's word
//	page/clue       the clue to a token's word
//	page/review     a person's moves on a token's word, each beside the solver's move
//
// A token is a scrambled secret, which a link can carry without giving the secret away.
//
// The service keeps no games, so the same request gets the same reply, with three exceptions. A pick without a seed
// is random, page/class shuffles its list each time, and a request that has to queue may get [StatusBusy].
//
// Each request may choose its language, alphabet and strategy. Solvers load on first use, and only the most recently
// used are kept.
package service
