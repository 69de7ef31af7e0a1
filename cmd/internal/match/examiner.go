package match

import (
	"context"
	"slices"
	"strings"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/simgames"
	"github.com/hangman/hangman/words"
)

// examiner draws a [Finding] from each game. It is safe for concurrent use if its reference is.
type examiner struct {
	reference func(game.Board) (game.Guess, error)
	file      map[int][][]rune // the training words and the secrets, by length
}

// newExaminer takes all the secrets that a solver could have read, played or not. The reference must know none of them.
func newExaminer(train *words.List, secrets []string, reference func(game.Board) (game.Guess, error)) *examiner {
	e := &examiner{reference: reference, file: map[int][][]rune{}}
	for _, text := range slices.Concat(wordsOf(train), secrets) {
		word := []rune(text)
		e.file[len(word)] = append(e.file[len(word)], word)
	}
	return e
}

// referenceMove is ngram's. Only unlisted secrets are examined, so it is told that, whatever the strategies are.
func (m *Match) referenceMove(board game.Board) (game.Guess, error) {
	ngram, err := m.ngram()
	if err != nil {
		return game.Guess{}, err
	}
	call := ensemble.Call{Secret: ensemble.SecretUnlisted, Brief: true}
	if m.knowsUnlistedWords() {
		call.Secret = ensemble.SecretAny
	}
	return ngram.GuessContext(context.Background(), board, call)
}

// mayBeKnown reports whether an honest solver could know a secret, or a part of it, from what it was given.
func (m *Match) mayBeKnown(secret string) bool {
	prefer := m.opts.Solver.Prefer
	preferred := prefer != nil && prefer.ContainsAny(secret)
	return preferred || m.told[secret].pointsToSecret() || m.train.ContainsAny(secret)
}

// examine returns what a game shows. Its secret must be one that an honest solver cannot have learnt.
func (e *examiner) examine(played simgames.Outcome) (Finding, error) {
	secret := []rune(played.Secret)
	others := slices.DeleteFunc(slices.Clone(e.file[len(secret)]), func(word []rune) bool { return slices.Equal(word, secret) })
	var settled []game.Board // those that no other word fits
	for board, move := range played.Replay() {
		pattern := []rune(move.Pattern)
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
		guess, err := e.reference(board)
		if err != nil {
			return "", err
		}
		if !hides(board, played.Secret, guess.Letter) {
			return Flawless, nil
		}
	}
	return "", nil
}

// hides reports whether the letter is in a blank. One that was shown for free may be in none.
func hides(board game.Board, secret string, letter game.Letter) bool {
	text := string(board.Alphabet().Rune(letter))
	return strings.Count(secret, text) > strings.Count(board.Pattern(), text)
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
