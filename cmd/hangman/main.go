// Command hangman plays Hangman, gives hints, and trains and compares solvers.
package main

import (
	"os"

	"github.com/hangman/hangman/cmd/internal/cli"
)

func main() { os.Exit(cli.Main()) }
