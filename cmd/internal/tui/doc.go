// Package tui plays games in the terminal.
//
// [Watch] shows the solver playing a known secret. In a round, which [Keep] starts, a person is the setter and answers
// each of the solver's guesses. In a challenge, which [Guess] starts, the person guesses. [Screen] plays either kind of
// game in a full-screen interface, and [Dialogue] plays it line by line.
//
// Lip Gloss is avoided on purpose: its package initialiser probes the terminal, and runs a tmux
// process if it can, which every command of the binary would pay for.
package tui
