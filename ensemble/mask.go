package ensemble

import (
	"strings"

	"github.com/hangman/hangman/game"
)

// mask hides the offensive words of a guess. Every guess passes through here on its way out of a solver.
// A masked secret is not offered as the solution.
func mask(guess *game.Guess, hide func(text string) string) {
	plain := make([][]rune, len(guess.Words))
	for i := range guess.Words {
		plain[i] = []rune(guess.Words[i].Text)
		guess.Words[i].Text = hide(guess.Words[i].Text)
		dropMaskedSpelling(&guess.Words[i])
	}
	if hide(guess.Solution) != guess.Solution {
		guess.Solution = ""
	}
	for _, part := range guess.Parts {
		for i := range part.Words {
			// A word of a phrase is checked in its place in the likeliest phrase, since some words offend only
			// together. It is also masked wherever guess.Words masks it, so that Parts does not give it away.
			word := []rune(part.Words[i].Text)
			start, end := part.Start, part.Start+len(word)
			inPlace := hide(string(plain[0][:start]) + string(word) + string(plain[0][end:]))
			part.Words[i].Text = string([]rune(inPlace)[start:end])
			for j, phrase := range plain {
				if string(phrase[start:end]) != string(word) {
					continue
				}
				if above := string([]rune(guess.Words[j].Text)[start:end]); above != string(word) {
					part.Words[i].Text = above
				}
			}
			dropMaskedSpelling(&part.Words[i])
		}
	}
}

// dropMaskedSpelling keeps a candidate's spelling from giving away what its text hides.
func dropMaskedSpelling(c *game.Candidate) {
	if strings.Count(c.Text, "*") > strings.Count(c.Spelling, "*") {
		c.Spelling = ""
	}
}
