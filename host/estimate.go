package host

import (
	"slices"

	"github.com/hangman/hangman/game"
)

// estimateMisses predicts the solver's misses on each word, in a small fraction of the solver's time. It counts the
// misses of a player who knows only these words, and always guesses the letter that occurs in the most words that
// still fit. A phrase is estimated at 0 misses.
func estimateMisses(known []*card) map[string]int {
	byLength := map[int][]*card{}
	seen := map[string]bool{}
	for _, w := range known {
		if w.letters != nil && !seen[w.Secret] {
			byLength[len(w.letters)] = append(byLength[len(w.letters)], w)
		}
		seen[w.Secret] = true
	}
	estimates := make(map[string]int, len(known))
	for _, fitting := range byLength {
		playOn(fitting, 0, 0, estimates)
	}
	return estimates
}

// playOn plays on from one board for all the words that fit it at once, and records each word's misses in estimates.
func playOn(fitting []*card, guessed game.LetterSet, misses int, estimates map[string]int) {
	letter, found := commonestLetter(fitting, guessed)
	if len(fitting) == 1 || !found {
		estimates[fitting[0].Secret] = misses
		return
	}
	byAnswer := map[uint64][]*card{}
	for _, w := range fitting {
		answer := positions(w, letter)
		byAnswer[answer] = append(byAnswer[answer], w)
	}
	for answer, left := range byAnswer {
		if answer == 0 {
			playOn(left, guessed.With(letter), misses+1, estimates)
		} else {
			playOn(left, guessed.With(letter), misses, estimates)
		}
	}
}

// commonestLetter returns the unguessed letter that most of the words hold, if they hold any.
func commonestLetter(words []*card, guessed game.LetterSet) (commonest game.Letter, found bool) {
	var counts [game.MaxLetters]int
	for _, w := range words {
		for letter := range (game.SetOf(w.letters) &^ guessed).Letters() {
			counts[letter]++
		}
	}
	most := slices.Max(counts[:])
	return game.Letter(slices.Index(counts[:], most)), most > 0
}

// positions returns a mask in which bit i is set if the word has the letter at position i.
func positions(w *card, letter game.Letter) (bits uint64) {
	for i, l := range w.letters {
		if l == letter {
			bits |= 1 << i
		}
	}
	return bits
}
