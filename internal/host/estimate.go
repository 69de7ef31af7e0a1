package host

import (
	"slices"

	"github.com/hangman/hangman/game"
)

// estimateMisses predicts a secret's cost in a small fraction of the solver's time. It counts the misses
// of a player who knows only the given words, of the secret's length, and always guesses the letter that
// most of those still fitting hold. A phrase has no such words, and is taken to cost nothing.
func estimateMisses(secret word, known []word) int {
	fitting := slices.Clone(known)
	needed := game.SetOf(secret.letters)
	var guessed game.LetterSet
	misses := 0
	for len(fitting) > 1 && needed&^guessed != 0 {
		letter := commonestLetter(fitting, guessed)
		guessed = guessed.With(letter)
		if !needed.Has(letter) {
			misses++
		}
		answer := positions(secret, letter)
		fitting = slices.DeleteFunc(fitting, func(w word) bool { return positions(w, letter) != answer })
	}
	return misses
}

// commonestLetter returns the unguessed letter that most of the words hold.
func commonestLetter(words []word, guessed game.LetterSet) game.Letter {
	counts := make([]int, game.MaxLetters)
	for _, w := range words {
		for letter := range (game.SetOf(w.letters) &^ guessed).Letters() {
			counts[letter]++
		}
	}
	return game.Letter(slices.Index(counts, slices.Max(counts)))
}

// positions sets bit i if the letter stands at i.
func positions(w word, letter game.Letter) (bits uint64) {
	for i, l := range w.letters {
		if l == letter {
			bits |= 1 << i
		}
	}
	return bits
}
