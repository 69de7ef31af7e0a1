package propose

import (
	"math"
	"slices"

	"github.com/hangman/hangman/game"
)

// MadeUpOnly reports whether every secret of the sample holds a made-up word.
func (b *Belief) MadeUpOnly() bool { return b.Listed == 0 }

// ListedOnly reports whether no secret of the sample holds a made-up word.
func (b *Belief) ListedOnly() bool { return !slices.ContainsFunc(b.secrets, isMadeUp) }

// GivenWouldFit finds a word of the board that no listed word fits, though one would if shown letters could
// hide in blanks too. It returns the letters that the likeliest such word needs, or none.
func (b *Belief) GivenWouldFit() (needed game.LetterSet) {
	for _, s := range b.slots {
		vocabulary := b.Language.Vocabulary(len(s.pattern))
		if s.joined || len(s.rows) > 0 || countBlanks(s.pattern) == 0 || len(vocabulary.Matches(s.pattern, s.guessed, 1)) > 0 {
			continue
		}
		best := float32(0)
		for _, row := range vocabulary.Matches(s.pattern, b.Board.Wrong(), math.MaxInt) {
			letters := hiddenLetters(vocabulary.Word(row), s.pattern) & s.guessed
			weight := vocabulary.Entries[row].ListWeight
			if letters.Len() <= mostGiven && weight > best {
				needed, best = letters, weight
			}
		}
		if needed != 0 {
			return needed
		}
	}
	return 0
}

// mostGiven is how many letters a game is likely to give away: the first and the last.
const mostGiven = 2

// OtherKeysWouldFit finds a word of the board that no known word fits, though one would on another keyboard.
// It returns a sentence that says so, or "".
func (b *Belief) OtherKeysWouldFit() string {
	for _, s := range b.slots {
		if len(s.rows) == 0 && countBlanks(s.pattern) > 0 {
			if sentence := b.Language.OtherKeysWouldFit(s.pattern, s.guessed); sentence != "" {
				return sentence
			}
		}
	}
	return ""
}
