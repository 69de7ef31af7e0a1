// Package answer turns a strategy's guess into an [Answer]: the move and its reasons, which the terminal, the JSON
// stream and the web page all show. It also formats parts of an answer as text for the terminal.
package answer

import (
	"encoding/json"
	"slices"

	"github.com/hangman/hangman/game"
)

// Answer is a move and the reasons for it.
type Answer struct {
	// ID is the request's id.
	ID json.RawMessage `json:"id,omitempty"`
	// Letter is the letter to guess. It need not be the likeliest letter, since look-ahead may find that another wins
	// more often.
	Letter string `json:"letter"`
	// Letters are the best unguessed letters, best first. They always include the letter to guess.
	Letters []Letter `json:"letters"`
	// Fits counts the known words that fit the board. In a phrase, it is the smallest count among the unsolved words.
	// Only a strategy that scores whole words gives it.
	Fits *int `json:"fits,omitempty"`
	// WinChance estimates the chance of winning. Only a strategy that scores whole words gives it.
	WinChance *float64 `json:"win_chance,omitempty"`
	game.Guess
	Board
}

// Board is a board as the program understood it.
type Board struct {
	Pattern string `json:"pattern"` // the board, with _ for each blank
	Wrong   string `json:"wrong"`   // the missed letters, in alphabet order
	game.Rules
	LivesLeft int `json:"lives_left"` // the game is lost after this many more misses
}

// BoardOf describes a board.
func BoardOf(board game.Board) Board {
	return Board{board.Pattern(), Wrong(board), board.Rules(), board.LivesLeft()}
}

// Wrong returns a board's missed letters as a string, in alphabet order.
func Wrong(board game.Board) string { return board.Alphabet().SpellSet(board.Wrong()) }

// Letter is a ranked letter, with either a chance or a score.
type Letter struct {
	Letter string `json:"letter"`
	// Chance is the probability that the letter is in the secret.
	Chance *float64 `json:"chance,omitempty"`
	// Score takes the place of the chance if the strategy gives no probabilities. Higher is better.
	Score *float64 `json:"score,omitempty"`
	// WinChance is the chance of winning after guessing this letter. It is given only if look-ahead tried the letter.
	WinChance *float64 `json:"win_chance,omitempty"`
}

// Value returns whichever of Chance and Score is set.
func (l Letter) Value() float64 {
	if l.Chance != nil {
		return *l.Chance
	}
	return *l.Score
}

// New makes the answer for a guess. Top is how many of the best letters and words to keep; 0 keeps them all.
func New(board game.Board, guess game.Guess, top int) Answer {
	alphabet := board.Alphabet()
	a := Answer{Letter: string(alphabet.Rune(guess.Letter)), Letters: topLetters(alphabet, guess, top), Guess: guess, Board: BoardOf(board)}
	a.Words = topWords(guess.Words, top)
	a.Parts = slices.Clone(guess.Parts)
	for i, part := range guess.Parts {
		a.Parts[i].Words = topWords(part.Words, top)
	}
	if len(guess.Words) > 0 {
		a.WinChance, a.Fits = &guess.WinChance, &guess.Fits
	}
	return a
}

// topLetters returns the best letters, or all of them if top is 0. If the guessed letter ranks below them, it replaces
// the last one, so that its chance is always given.
func topLetters(alphabet game.Alphabet, guess game.Guess, top int) []Letter {
	letters := []Letter{}
	for i, ranked := range guess.Letters {
		if top > 0 && i >= top {
			if ranked.Letter != guess.Letter {
				continue
			}
			letters = letters[:top-1]
		}
		letter := Letter{Letter: string(alphabet.Rune(ranked.Letter))}
		if guess.Chances {
			letter.Chance = &ranked.Score
		} else {
			letter.Score = &ranked.Score
		}
		for _, tried := range guess.PlayedOut {
			if tried.Letter == ranked.Letter {
				letter.WinChance = &tried.Score
			}
		}
		letters = append(letters, letter)
	}
	return letters
}

// topWords returns the best candidates, or all of them if top is 0. It never returns nil, which JSON would write as
// null.
func topWords(candidates []game.Candidate, top int) []game.Candidate {
	if top > 0 {
		candidates = candidates[:min(top, len(candidates))]
	}
	return append([]game.Candidate{}, candidates...)
}

// ShownSolution returns the solution as people write it.
func (a Answer) ShownSolution() string {
	if len(a.Words) > 0 && a.Words[0].Text == a.Solution {
		return a.Words[0].Shown()
	}
	return a.Solution
}

// Chance returns the probability that the move is a hit, or nil if the strategy gives none.
func (a Answer) Chance() *float64 { return a.ChanceOf(a.Guess.Letter) }
