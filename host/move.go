package host

import (
	"fmt"
	"slices"

	"github.com/hangman/hangman/game"
)

// Outcome is what a message did to a game.
type Outcome string

// The outcomes. Only Miss and WrongWord cost a life.
const (
	Hit       Outcome = "hit"        // a letter of the secret
	Miss      Outcome = "miss"       // a letter that the secret lacks
	RightWord Outcome = "right_word" // the secret itself
	WrongWord Outcome = "wrong_word" // another word or phrase with the secret's word lengths
	Revealed  Outcome = "revealed"   // a letter shown by [Game.Reveal]
	Repeat    Outcome = "repeat"     // tried before, or ruled out from the start
	Ignored   Outcome = "ignored"    // chat, a command, a word of another length, or a letter outside the alphabet
	TooLate   Outcome = "too_late"   // the game was over
)

// Counts reports whether the board changed.
func (o Outcome) Counts() bool { return o != Repeat && o != Ignored && o != TooLate }

// Move is a message, and what came of it.
type Move struct {
	Guess   string  `json:"guess"` // as it was typed
	Outcome Outcome `json:"outcome"`
	// Played is the letter or word that the message was read as, if any. For a guess, passing it to [Game.Play] makes
	// the same move.
	Played string `json:"played,omitempty"`
	// Positions are the indexes, from 0, of the characters of the pattern that the move revealed.
	Positions []int `json:"positions,omitempty"`
	// Message says in English what the move did. Of the typed text, it repeats only the guessed letter or word.
	Message string `json:"message"`
}

// Reveal shows every copy of the first hidden letter, and costs no life. It refuses if that would solve the board.
func (g *Game) Reveal() Move {
	before := g.Board()
	if g.Over() {
		return tooLate()
	}
	letter := []rune(g.Secret())[slices.Index([]rune(before.Pattern()), '_')]
	trial := g.now
	index, _ := before.Alphabet().Letter(letter)
	_, _ = trial.Guess(index) // a hidden letter is open, so this cannot fail
	if trial.Won() {
		return Move{Outcome: Ignored, Message: "only one letter is left, and that is yours to find"}
	}
	g.now = trial
	return g.record(Move{Outcome: Revealed, Played: string(letter), Message: fmt.Sprintf("%c is revealed", letter)}, before)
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

func (g *Game) ignore() Move {
	return Move{Outcome: Ignored, Message: fmt.Sprintf("guess one letter, or the whole secret (%d letters)", game.Length(g.Secret()))}
}

func tooLate() Move { return Move{Outcome: TooLate, Message: "the game is over"} }

func outsideAlphabet(r rune, alphabet game.Alphabet) Move {
	return Move{Outcome: Ignored, Message: fmt.Sprintf("%c is not in the alphabet (%s)", r, alphabet)}
}

func (g *Game) playLetter(r rune) Move {
	board, played := g.Board(), string(r)
	letter, found := board.Alphabet().Letter(r)
	if !found {
		return outsideAlphabet(r, board.Alphabet())
	}
	switch hit, err := g.now.Guess(letter); {
	case err != nil: // the game is not over, so the letter is not open
		if !g.start.Board().Open().Has(letter) {
			return Move{Outcome: Repeat, Played: played, Message: played + " was a free letter at the start"}
		}
		return Move{Outcome: Repeat, Played: played, Message: played + " was tried before"}
	case hit:
		return Move{Outcome: Hit, Played: played, Message: played + " is a hit"}
	}
	return Move{Outcome: Miss, Played: played, Message: played + " is a miss"}
}

// playWord plays a folded word or phrase, if it has the secret's shape.
func (g *Game) playWord(word string) Move {
	board := g.Board()
	letters := lettersOf(word)
	if len(letters) != game.Length(g.Secret()) {
		return g.ignore()
	}
	for _, r := range letters {
		if _, found := board.Alphabet().Letter(r); !found {
			return outsideAlphabet(r, board.Alphabet())
		}
	}
	spelled, hasShape := board.InShape(word)
	if !hasShape {
		return g.ignore()
	}
	if slices.Contains(g.start.Board().Excluded(), spelled) {
		return Move{Outcome: Repeat, Played: word, Message: fmt.Sprintf("%q was ruled out at the start", word)}
	}
	if slices.Contains(board.Excluded(), spelled) {
		return Move{Outcome: Repeat, Played: word, Message: fmt.Sprintf("%q was tried before", word)}
	}
	switch right, err := g.now.GuessWord(word); {
	case err != nil:
		return Move{Outcome: Ignored, Message: err.Error()}
	case right:
		return Move{Outcome: RightWord, Played: spelled, Message: fmt.Sprintf("%q is right", spelled)}
	}
	return Move{Outcome: WrongWord, Played: word, Message: fmt.Sprintf("%q is wrong", word)}
}

func lettersOf(text string) []rune {
	return slices.DeleteFunc([]rune(text), func(r rune) bool { return !game.IsLetter(r) })
}
