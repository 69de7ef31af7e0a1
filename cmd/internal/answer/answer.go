// Package answer turns a strategy's guess into the one explanation that the terminal, the JSON stream
// and the web page all render, and words it for the terminal.
package answer

import (
	"encoding/json"
	"slices"

	"github.com/hangman/hangman/game"
)

// Answer is a move and the reasons for it.
type Answer struct {
	// ID is that of the request.
	ID json.RawMessage `json:"id,omitempty"`
	// Letter is the move. After look-ahead it need not be the likeliest letter.
	Letter string `json:"letter"`
	// Letters are the best unguessed letters, best first. They always include the move.
	Letters []Letter `json:"letters"`
	// Fits counts the known words that fit; in a phrase it is the least of its parts'. Only a strategy that scores
	// whole words gives it.
	Fits *int `json:"fits,omitempty"`
	// WinChance estimates the chance of winning. Only a strategy that scores whole words gives it.
	WinChance *float64 `json:"win_chance,omitempty"`
	game.Guess
	Board
}

// Board is a board as it was read.
type Board struct {
	Pattern string `json:"pattern"` // with _ for each blank
	Wrong   string `json:"wrong"`   // the missed letters, in alphabet order
	game.Rules
	LivesLeft int `json:"lives_left"` // the number of further misses that loses
}

// BoardOf describes a board.
func BoardOf(board game.Board) Board {
	return Board{board.Pattern(), Wrong(board), board.Rules(), board.LivesLeft()}
}

// Wrong spells a board's missed letters in alphabet order.
func Wrong(board game.Board) string { return board.Alphabet().SpellSet(board.Wrong()) }

// Letter is a ranked letter, with either a chance or a score.
type Letter struct {
	Letter string   `json:"letter"`
	Chance *float64 `json:"chance,omitempty"` // that the letter is in the secret
	Score  *float64 `json:"score,omitempty"`  // from a strategy without probabilities; higher is better
	// WinChance is the chance of winning after this letter, if look-ahead played it out.
	WinChance *float64 `json:"win_chance,omitempty"`
}

// Value returns whichever of Chance and Score is set.
func (l Letter) Value() float64 {
	if l.Chance != nil {
		return *l.Chance
	}
	return *l.Score
}

// New explains a guess with its top best letters and words, or with all of them if top is 0.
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

// topLetters returns the best letters, or all of them if top is 0. A move that ranks lower takes the last place, so
// that its chance is always given.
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

// topWords returns the best candidates, or all of them if top is 0. It is never nil, which JSON would write as null.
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
