// Package tui plays games in the terminal.
//
// [Watch] shows the solver playing a known secret. With [Screen] and [Dialogue] a person keeps the
// secret and answers each guess, in a full-screen interface or line by line; both drive one round.
//
// Lip Gloss is avoided on purpose: its package initialiser probes the terminal, and runs a tmux
// process if it can, which every command of the binary would pay for.
package tui
