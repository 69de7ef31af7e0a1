package host

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
)

// Outcome is what a message did to a game.
type Outcome string

// The outcomes. Only Miss and WrongWord cost a life.
const (
	Hit       Outcome = "hit"        // a letter of the secret
	Miss      Outcome = "miss"       // a letter that it lacks
	RightWord Outcome = "right_word" // the secret itself
	WrongWord Outcome = "wrong_word" // another word or phrase of its shape
	Revealed  Outcome = "revealed"   // a letter shown by [Game.Reveal]
	Repeat    Outcome = "repeat"     // tried before, or ruled out from the start
	Ignored   Outcome = "ignored"    // chat, a word of another length, or a letter outside the alphabet
	TooLate   Outcome = "too_late"   // the game was over
)

// Counts reports whether the board changed.
func (o Outcome) Counts() bool { return o != Repeat && o != Ignored && o != TooLate }

// Move is a message, and what came of it.
type Move struct {
	Guess   string  `json:"guess"` // as it was typed
	Outcome Outcome `json:"outcome"`
	// Played is the letter or word that it was read as, if it is one.
	Played string `json:"played,omitempty"`
	// Positions are the characters of the pattern that it showed, from 0.
	Positions []int `json:"positions,omitempty"`
	// Message says in English what it did. It holds nothing of what was typed but the guess itself.
	Message string `json:"message"`
}

// maxMessageBytes is more than the longest secret takes. A longer message is chat, and is not read.
const maxMessageBytes = 16 * game.MaxPhraseLength

// endMarks may follow a guess, as in "E?" or "apple!!".
const endMarks = " .,!?…"

// Play referees one message. A guess is one letter, or as many as the secret has and in its shape. Case does not matter,
// nor do accents that the alphabet lacks. Anything else is chat, and costs nothing.
func (g *Game) Play(message string) Move {
	before := g.Board()
	move := g.referee(message)
	move.Guess = message
	return g.record(move, before)
}

// Reveal shows the first hidden letter wherever it stands, and costs no life. It leaves the last one to the players.
func (g *Game) Reveal() Move {
	before := g.Board()
	if g.Over() {
		return tooLate()
	}
	letter := []rune(g.Secret())[slices.Index([]rune(before.Pattern()), '_')]
	trial := g.now
	if key, _ := before.Alphabet().Letter(letter); mustGuess(&trial, key) && trial.Won() {
		return Move{Outcome: Ignored, Message: "only one letter is left, and that is yours to find"}
	}
	g.now = trial
	return g.record(Move{Outcome: Revealed, Played: string(letter), Message: fmt.Sprintf("%c is revealed", letter)}, before)
}

// mustGuess plays an open letter of a game that is not over, which cannot fail.
func mustGuess(g *game.Game, letter game.Letter) (hit bool) {
	hit, _ = g.Guess(letter)
	return hit
}

func (g *Game) record(move Move, before game.Board) Move {
	if !move.Outcome.Counts() {
		return move
	}
	was := []rune(before.Pattern())
	for i, cell := range []rune(g.Board().Pattern()) {
		if cell != was[i] {
			move.Positions = append(move.Positions, i)
		}
	}
	g.moves = append(slices.Clip(g.moves), move)
	return move
}

func (g *Game) referee(message string) Move {
	if g.Over() {
		return tooLate()
	}
	if len(message) > maxMessageBytes {
		return g.ignore()
	}
	alphabet := g.Board().Alphabet()
	bare := strings.Trim(strings.TrimRight(strings.TrimSpace(message), endMarks), `¿¡"'“”„‘’«» `)
	text := alphabet.Fold(bare)
	letters := lettersOf(text)
	// One key may stand for two letters, as ß does for ss.
	isOneKey := utf8.RuneCountInString(game.Alphabet{}.Fold(bare)) == 1 && len(slices.Compact(slices.Clone(letters))) == 1
	switch {
	case isOneKey:
		return g.playLetter(letters[0])
	case len(letters) > 1 && (slices.Equal(letters, lettersOf(g.Secret())) || g.hasShape(text)):
		return g.playWord(letters)
	}
	return g.ignore()
}

func (g *Game) ignore() Move {
	return Move{Outcome: Ignored, Message: fmt.Sprintf("guess one letter, or all %d", len(lettersOf(g.Secret())))}
}

func tooLate() Move { return Move{Outcome: TooLate, Message: "the game is over"} }

func outsideAlphabet(r rune, alphabet game.Alphabet) Move {
	return Move{Outcome: Ignored, Message: fmt.Sprintf("%c is not in the alphabet (%s)", r, alphabet)}
}

func (g *Game) playLetter(r rune) Move {
	board, played := g.Board(), string(r)
	letter, found := board.Alphabet().Letter(r)
	switch {
	case !found:
		return outsideAlphabet(r, board.Alphabet())
	case !board.Open().Has(letter):
		return Move{Outcome: Repeat, Played: played, Message: played + " was tried before"}
	case mustGuess(&g.now, letter):
		return Move{Outcome: Hit, Played: played, Message: played + " is a hit"}
	}
	return Move{Outcome: Miss, Played: played, Message: played + " is a miss"}
}

// playWord takes the letters alone, so that "dont go" is right for "don't go".
func (g *Game) playWord(typed []rune) Move {
	board := g.Board()
	letters := make([]game.Letter, len(typed))
	for i, r := range typed {
		var found bool
		if letters[i], found = board.Alphabet().Letter(r); !found {
			return outsideAlphabet(r, board.Alphabet())
		}
	}
	played := board.Fill([][]game.Letter{letters})
	if slices.Contains(board.Excluded(), played) {
		return Move{Outcome: Repeat, Played: played, Message: fmt.Sprintf("%q was tried before", played)}
	}
	switch right, err := g.now.GuessWord(played); {
	case err != nil:
		return Move{Outcome: Ignored, Message: err.Error()}
	case right:
		return Move{Outcome: RightWord, Played: played, Message: fmt.Sprintf("%q is right", played)}
	}
	return Move{Outcome: WrongWord, Played: played, Message: fmt.Sprintf("%q is wrong", played)}
}

// hasShape reports whether a text is meant as a guess of the whole secret: its words have the secret's lengths or are
// run together, and it has no sign that the secret lacks, as "!help" and "@anna" have.
func (g *Game) hasShape(text string) bool {
	secret := g.Secret()
	isOddSign := func(r rune) bool { return !game.IsLetter(r) && !strings.ContainsRune(secret+" '’-", r) }
	if strings.ContainsFunc(text, isOddSign) || len(lettersOf(text)) != len(lettersOf(secret)) {
		return false
	}
	isSpace := func(r rune) bool { return r == ' ' }
	isBreak := func(r rune) bool { return !game.IsLetter(r) }
	return len(wordLengths(text, isBreak)) == 1 ||
		slices.Equal(wordLengths(text, isSpace), wordLengths(secret, isSpace)) ||
		slices.Equal(wordLengths(text, isBreak), wordLengths(secret, isBreak))
}

func wordLengths(text string, parts func(rune) bool) (lengths []int) {
	for word := range strings.FieldsFuncSeq(text, parts) {
		if n := len(lettersOf(word)); n > 0 {
			lengths = append(lengths, n)
		}
	}
	return lengths
}

func lettersOf(text string) []rune {
	return slices.DeleteFunc([]rune(text), func(r rune) bool { return !game.IsLetter(r) })
}
