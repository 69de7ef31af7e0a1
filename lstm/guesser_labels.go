package lstm

import (
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/simgames"
)

// mostLabelled is about how many words a board's labels are counted from. More would take time, and remove little noise.
const mostLabelled = 200

// labels are a board's soft labels: the shares of the listed words that fit it. They have the mean that the secret's
// own letters have, and far less noise while many words fit.
type labels struct {
	at      [game.MaxWordLength]neural.LetterOdds // of the words with each letter in each position
	present neural.LetterOdds                     // of those with each letter anywhere
}

// count sets the labels of a board whose secret is listed.
func (l *labels) count(listed *lexicon.Lexicon, board simgames.Example) {
	vocabulary := listed.Vocabulary(len(board.Pattern))
	rows := vocabulary.Matches(board.Pattern, board.Guessed, vocabulary.Len())
	// The sample is every few words, and holds the secret. That is a random word, so all are as likely to be in it.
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
