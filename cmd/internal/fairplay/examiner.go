package fairplay

import (
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/simgames"
	"github.com/hangman/hangman/words"
)

// Examiner draws a [Finding] from each game. It is safe for concurrent use if its reference is.
type Examiner struct {
	reference game.Strategy
	file      map[int][][]rune // the training words and the secrets, by length
}

// NewExaminer takes all the secrets that a solver could have read, played or not. The reference must know none of them.
func NewExaminer(train *words.List, secrets []string, reference game.Strategy) *Examiner {
	e := &Examiner{reference: reference, file: map[int][][]rune{}}
	for i := range train.Len() {
		e.add(train.Alphabet().Spell(train.Word(i)))
	}
	for _, secret := range secrets {
		e.add(secret)
	}
	return e
}

func (e *Examiner) add(text string) {
	word := []rune(text)
	e.file[len(word)] = append(e.file[len(word)], word)
}

// Examine returns what a game shows. Its secret must be one that an honest solver cannot have learnt.
func (e *Examiner) Examine(played simgames.Outcome) (Finding, error) {
	secret := []rune(played.Secret)
	others := slices.DeleteFunc(slices.Clone(e.file[len(secret)]), func(word []rune) bool { return slices.Equal(word, secret) })
	var settled []game.Board // those that no other word fits
	for board, move := range played.Replay() {
		pattern := []rune(board.Pattern())
		others = slices.DeleteFunc(others, func(word []rune) bool { return !fits(word, pattern) })
		if len(others) > 0 {
			continue
		}
		if !move.Hit {
			return Missed, nil
		}
		settled = append(settled, board)
	}
	for _, board := range settled {
		guess, err := e.reference.Guess(board)
		if err != nil {
			return "", err
		}
		if !hides(board, secret, guess.Letter) {
			return Flawless, nil
		}
	}
	return "", nil
}

// hides reports whether the letter is in a blank. One that was shown for free may be in none.
func hides(board game.Board, secret []rune, letter game.Letter) bool {
	for i, cell := range []rune(board.Pattern()) {
		if cell == '_' && secret[i] == board.Alphabet().Rune(letter) {
			return true
		}
	}
	return false
}

// fits lets a blank stand for any letter, even one that has been tried. The usual take-home solver filters its
// words no more strictly, so it goes on missing until no other word fits in this sense.
func fits(word, pattern []rune) bool {
	for i, cell := range pattern {
		if cell != '_' && cell != word[i] {
			return false
		}
	}
	return true
}
