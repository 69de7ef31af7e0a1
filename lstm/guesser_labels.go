package lstm

import (
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/simgames"
)

// mostLabelled limits how many words a board's labels are counted from. More would take time, and remove little noise.
const mostLabelled = 200

// labels are a board's soft labels: for each letter, the share of the listed words that fit the board and hold the
// letter. On average they equal the secret's own letters, but they are far less noisy while many words fit.
type labels struct {
	at      [game.MaxWordLength]neural.LetterOdds // the share of words with each letter in each position
	present neural.LetterOdds                     // the share of words with each letter anywhere
}

// count sets the labels of a board whose secret is listed.
func (l *labels) count(listed *lexicon.Lexicon, board simgames.Example) {
	vocabulary := listed.Vocabulary(len(board.Pattern))
	rows := vocabulary.Matches(board.Pattern, board.Guessed, vocabulary.Len())
	// The sample takes every stride-th word, from an offset that includes the secret. The secret is a random word, so
	// every word is equally likely to be sampled.
	secret, _ := vocabulary.Find(board.Secret)
	stride := 1 + len(rows)/mostLabelled
	first, _ := slices.BinarySearch(rows, secret)
	first %= stride
	share := 1 / float32((len(rows)-first+stride-1)/stride)

	clear(l.at[:len(board.Pattern)])
	clear(l.present[:])
	for i := first; i < len(rows); i += stride {
		word := vocabulary.Word(rows[i])
		for position, letter := range word {
			l.at[position][letter] += share
		}
		for letter := range game.SetOf(word).Letters() {
			l.present[letter] += share
		}
	}
}
