package neural

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/kernel"
)

// ruledOut is the logit of a letter that cannot come.
const ruledOut = -1e9

// SoftmaxAmong turns logits into probabilities that give next to nothing to letters outside the set.
func SoftmaxAmong(logits []float32, allowed game.LetterSet) {
	for l := range (^allowed & (1<<len(logits) - 1)).Letters() {
		logits[l] = ruledOut
	}
	kernel.Softmax(logits)
}
