package ensemble

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// mask hides a built-in list's slurs. A masked secret is not offered as the solution.
func mask(guess *game.Guess, list *words.List) {
	maskEach := func(candidates []game.Candidate) {
		for i := range candidates {
			candidates[i].Text = list.Mask(candidates[i].Text)
		}
	}
	maskEach(guess.Words)
	for _, part := range guess.Parts {
		maskEach(part.Words)
	}
	if list.Mask(guess.Solution) != guess.Solution {
		guess.Solution = ""
	}
}
