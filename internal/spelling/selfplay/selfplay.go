// Package selfplay plays single words for the models that learn from the boards of their own games.
package selfplay

import "github.com/hangman/hangman/game"

// Word plays a game with [game.DefaultLives] against a secret, and calls choose for each move. choose must return a
// letter that has not been guessed. It may keep the pattern, which is a new slice each time.
func Word(secret []game.Letter, choose func(pattern game.Pattern, guessed game.LetterSet) game.Letter) {
	letters, guessed := game.SetOf(secret), game.LetterSet(0)
	for letters&^guessed != 0 && (guessed&^letters).Len() < game.DefaultLives {
		pattern := make(game.Pattern, len(secret))
		for i, l := range secret {
			pattern[i] = game.Blank
			if guessed.Has(l) {
				pattern[i] = l
			}
		}
		guessed = guessed.With(choose(pattern, guessed))
	}
}
