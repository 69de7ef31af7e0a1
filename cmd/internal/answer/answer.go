// Package answer turns a strategy's guess into the one explanation that the terminal, the JSON stream
// and the web page all render.
package answer

import "github.com/hangman/hangman/game"

// Answer is a move and the reasons for it. People script against its JSON: add fields, never rename one.
type Answer struct {
	// Letter is the move. After look-ahead it need not be the first of Letters.
	Letter string `json:"letter"`
	// Letters are the best unguessed letters, best first. They always include the move.
	Letters []Letter `json:"letters"`
	// Words are the likeliest secrets; empty, never nil, if the strategy scores no whole words.
	Words []Word `json:"words"`
	// Pattern and Wrong are the board as it was read.
	Pattern   string `json:"pattern"`
	Wrong     string `json:"wrong"`
	LivesLeft int    `json:"lives_left"`
	// Stage names the part of the strategy that decided.
	Stage string `json:"stage"`
	// WinChance is nil if the strategy makes no estimate.
	WinChance *float64 `json:"win_chance,omitempty"`
	Note      string   `json:"note,omitempty"`
}

// Letter is a ranked letter. Exactly one of Chance and Score is set.
type Letter struct {
	Letter string   `json:"letter"`
	Chance *float64 `json:"chance,omitempty"` // that the letter is in the secret
	Score  *float64 `json:"score,omitempty"`  // from a strategy without probabilities; higher is better
}

// Value returns whichever of Chance and Score is set.
func (l Letter) Value() float64 {
	if l.Chance != nil {
		return *l.Chance
	}
	return *l.Score
}

// Word is a word or phrase that fits the board.
type Word struct {
	Word   string  `json:"word"`
	Chance float64 `json:"chance"` // that it is the secret
	Listed bool    `json:"listed"` // false: a model made it up
}

// New explains a guess with its top best letters and words, or with all of them if top is 0.
// A move that ranks lower than top takes the last place, so that its chance is always given.
func New(board game.Board, guess game.Guess, top int) Answer {
	alphabet := board.Alphabet()
	a := Answer{
		Letter:    string(alphabet.Rune(guess.Letter)),
		Letters:   []Letter{},
		Words:     []Word{},
		Pattern:   board.Pattern(),
		Wrong:     Wrong(board),
		LivesLeft: board.LivesLeft(),
		Stage:     guess.Stage,
		Note:      guess.Note,
	}
	for i, ranked := range guess.Letters {
		if top > 0 && i >= top {
			if ranked.Letter != guess.Letter {
				continue
			}
			a.Letters = a.Letters[:top-1]
		}
		letter := Letter{Letter: string(alphabet.Rune(ranked.Letter))}
		if guess.Chances {
			letter.Chance = &ranked.Score
		} else {
			letter.Score = &ranked.Score
		}
		a.Letters = append(a.Letters, letter)
	}
	for i, word := range guess.Words {
		if top > 0 && i >= top {
			break
		}
		a.Words = append(a.Words, Word{word.Text, word.Chance, word.Listed})
	}
	if len(guess.Words) > 0 {
		a.WinChance = &guess.WinChance
	}
	return a
}

// Chance returns the probability that the move is a hit; ok is false if the strategy gives none.
func (a Answer) Chance() (chance float64, ok bool) {
	for _, l := range a.Letters {
		if l.Letter == a.Letter && l.Chance != nil {
			return *l.Chance, true
		}
	}
	return 0, false
}

// Wrong spells a board's missed letters in alphabet order.
func Wrong(board game.Board) string {
	var letters []rune
	for l := range board.Wrong().Letters() {
		letters = append(letters, board.Alphabet().Rune(l))
	}
	return string(letters)
}
