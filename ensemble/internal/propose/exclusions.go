package propose

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/spelling/candidate"
)

// secretSet holds secrets by their letters.
type secretSet map[string]bool

// excludedSecrets returns the secrets that a board rules out and that would fit it otherwise, each as it
// fills the pattern of the board's slots.
func excludedSecrets(board game.Board, pattern game.Pattern) secretSet {
	if len(board.Excluded()) == 0 {
		return nil
	}
	excluded, shown := secretSet{}, readSpelling(board.Alphabet(), board.Pattern())
	for _, text := range board.Excluded() {
		if board.HasOtherNumbers(text) {
			continue
		}
		if fill := shown.fill(readSpelling(board.Alphabet(), text), board.Guessed()); fill != nil {
			excluded[string(withFill(pattern, fill))] = true
		}
	}
	return excluded
}

// rulesOut reports whether a secret is excluded, or has no weight left.
func (b *Belief) rulesOut(secret candidate.Word) bool {
	return secret.Weight == 0 || len(b.excluded) > 0 && b.excluded[string(secret.Letters)]
}
