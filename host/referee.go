package host

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
)

// maxMessageBytes leaves room for the longest secret. A longer message is taken for chat, and is not read.
const maxMessageBytes = 16 * game.MaxPhraseLength

// Play referees a message that is meant for the game. A guess is one letter, or a word or phrase with the secret's
// word lengths (see [game.Board.InShape]). Case, emphasis, emoji and a leading "!guess" do not matter. Any other
// message is ignored, and costs no life.
//
// If the secret has five letters, Play takes "hello" for a wrong word. So pass a channel's messages to [Game.PlayChat]
// instead.
func (g *Game) Play(message string) Move {
	said := readPrefixed(message, DefaultPrefix)
	if said.intent == talk {
		said.intent = guess
	}
	return g.play(said)
}

// PlayChat referees any message of a channel. Only a message that starts with the prefix can cost a life: "!t",
// "!utter" or "!guess utter". The usual commands of other bots, such as "!help", cost nothing, and nor does any
// other "!word" that the board rules out. The right word wins with or without the prefix.
//
// The prefix may be a command of its own, such as "!hm" for "!hm t" and "!hm utter". An empty prefix means
// [DefaultPrefix].
func (g *Game) PlayChat(message, prefix string) Move {
	said := readPrefixed(message, prefix)
	if said.intent == command && !isUsualCommand(said.text) && g.fitsTheBoard(said.text) {
		said.intent = guess
	}
	return g.play(said)
}

// fitsTheBoard reports whether a text could be the secret, going by the letters that are shown and that have missed.
func (g *Game) fitsTheBoard(text string) bool {
	board := g.Board()
	cells := slices.Concat(board.Words()...)
	letters := lettersOf(undecorated(board.Alphabet(), text))
	word := lexicon.Symbols(board.Alphabet(), string(letters))
	return len(word) == len(cells) && lexicon.Fits(word, cells, ^board.Open())
}

func (g *Game) play(said utterance) Move {
	before := g.Board()
	move := g.referee(said)
	move.Guess = said.message
	return g.record(move, before)
}

func (g *Game) referee(said utterance) Move {
	if g.Over() {
		return tooLate()
	}
	if len(said.message) > maxMessageBytes {
		return g.ignore()
	}
	alphabet := g.Board().Alphabet()
	text := undecorated(alphabet, said.text)
	switch {
	case g.isSecret(text) || g.isWholeSecret(said):
		return g.playSecret()
	case said.intent == talk:
		return Move{Outcome: Ignored, Message: "a guess starts with " + said.prefix}
	case isOneLetter(said.text, text):
		return g.playLetter([]rune(text)[0])
	case !g.looksLikeAWord(text):
		return g.ignore()
	case said.intent == command:
		return Move{Outcome: Ignored, Message: fmt.Sprintf("to guess a word, put %s%s before it", said.prefix, guessVerb)}
	}
	return g.playWord(text)
}

// isWholeSecret reports whether the message is the secret when its seeming prefix or decoration is left on, as when
// the secret is "guess who".
func (g *Game) isWholeSecret(said utterance) bool {
	alphabet := g.Board().Alphabet()
	if withSingleSpaces(alphabet.Fold(said.message)) == g.Secret() {
		return true
	}
	return said.text != said.message && g.isSecret(undecorated(alphabet, said.message))
}

func (g *Game) playSecret() Move {
	if secret := []rune(g.Secret()); len(secret) == 1 {
		return g.playLetter(secret[0])
	}
	return g.playWord(g.Secret())
}

// isOneLetter reports whether a text, given both as typed and as folded, is one letter. One typed letter may fold to
// two of the same letter, as ß folds to ss.
func isOneLetter(typed, folded string) bool {
	letters := slices.Compact([]rune(folded))
	if len(letters) != 1 || !game.IsLetter(letters[0]) {
		return false
	}
	return utf8.RuneCountInString(undecorated(game.Alphabet{}, typed)) == 1
}

// looksLikeAWord reports whether a text has as many letters as the secret, and no digit or symbol that the secret
// lacks. So "@anna" and "care2" are not guesses. If the secret holds a number, any digits are allowed.
func (g *Game) looksLikeAWord(text string) bool {
	secret := g.Secret()
	hasNumber := strings.ContainsFunc(secret, unicode.IsDigit)
	isOddSign := func(r rune) bool {
		return !game.IsLetter(r) && !strings.ContainsRune(secret+" "+joiners, r) && (!hasNumber || !unicode.IsDigit(r))
	}
	if strings.ContainsFunc(text, isOddSign) || strings.HasPrefix(text, DefaultPrefix) {
		return false
	}
	return standsForAWord(text) && len(lettersOf(text)) == game.Length(secret)
}

// standsForAWord reports whether a text has several letters, or a letter and a number as "u2" has.
func standsForAWord(text string) bool {
	letters := len(lettersOf(text))
	return letters > 1 || letters == 1 && strings.ContainsFunc(text, unicode.IsDigit)
}
