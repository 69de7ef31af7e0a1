// Package tui plays games in the terminal.
//
// [Watch] shows the solver playing a known secret. In a round, which [Keep] starts, a person keeps the
// secret and answers each guess. In a challenge, which [Guess] starts, the person guesses. [Screen] plays
// either in a full-screen interface, and [Dialogue] line by line.
//
// Lip Gloss is avoided on purpose: its package initialiser probes the terminal, and runs a tmux
// process if it can, which every command of the binary would pay for.
package tui
