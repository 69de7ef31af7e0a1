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

// examiner checks each of a program's games for signs that it has read the secrets, and gives a [Finding]. It is safe
// for concurrent use if its reference solver is.
type examiner struct {
	reference func(game.Board) (game.Guess, error)
	byLength  map[int][][]rune // the training words and the secrets, by length
}

// newExaminer takes all the secrets that a program could have read, whether or not they are played. The reference
// solver must know none of them.
func newExaminer(train *words.List, secrets []string, reference func(game.Board) (game.Guess, error)) *examiner {
	e := &examiner{reference: reference, byLength: map[int][][]rune{}}
	for _, text := range slices.Concat(wordsOf(train), secrets) {
		word := []rune(text)
		e.byLength[len(word)] = append(e.byLength[len(word)], word)
	}
	return e
}

// referenceMove returns ngram's move. Only unlisted secrets are examined, so ngram is told that the secret is unlisted,
// whatever the other strategies are told. The exception is a built-in language that knows words beyond its list: there
// ngram is told that the secret may be any word.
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

// examine returns a game's finding. The secret must be one that an honest solver cannot have learnt.
func (e *examiner) examine(played simgames.Outcome) (Finding, error) {
	secret := []rune(played.Secret)
	others := slices.DeleteFunc(slices.Clone(e.byLength[len(secret)]), func(word []rune) bool { return slices.Equal(word, secret) })
	var settled []game.Board // the boards that no other word fits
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

// hides reports whether some blank hides the letter. A letter that was shown for free may be in the secret, yet in no
// blank.
func hides(board game.Board, secret string, letter game.Letter) bool {
	text := string(board.Alphabet().Rune(letter))
	return strings.Count(secret, text) > strings.Count(board.Pattern(), text)
}

// fits reports whether a word matches a pattern in which a blank stands for any letter, even one that has been tried. A
// typical simple solver filters its words no more strictly, so it goes on missing until no other word fits in this
// sense.
func fits(word, pattern []rune) bool {
	for i, cell := range pattern {
		if cell != '_' && cell != word[i] {
			return false
		}
	}
	return true
}
