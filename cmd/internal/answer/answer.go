// Package answer turns a strategy's guess into the one explanation that the terminal, the JSON stream
// and the web page all render.
package answer

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
)

// Answer is a move and the reasons for it. People script against its JSON: add fields, never rename one.
type Answer struct {
	// Letter is the move. After look-ahead it need not be the first of Letters.
	Letter string `json:"letter"`
	// Letters are the best unguessed letters, best first. They always include the move.
	Letters []Letter `json:"letters"`
	// Why says why the move is not the likeliest letter, if it is not.
	Why string `json:"why,omitempty"`
	// Fits counts the known words that fit. It is nil if the strategy scores no whole words.
	Fits *int `json:"fits,omitempty"`
	// Words are the likeliest secrets; empty, never nil, if the strategy scores no whole words.
	Words []Word `json:"words"`
	// Parts are a phrase's unsolved words, each with its own candidates.
	Parts []Part `json:"parts,omitempty"`
	// Solve is the secret, if it is all but sure.
	Solve string `json:"solve,omitempty"`
	// Pattern, Wrong and Rules are the board as it was read.
	Pattern string `json:"pattern"`
	Wrong   string `json:"wrong"`
	Rules
	LivesLeft int `json:"lives_left"`
	// Stage names the part of the strategy that decided.
	Stage string `json:"stage"`
	// WinChance is nil if the strategy makes no estimate.
	WinChance *float64 `json:"win_chance,omitempty"`
	// Category is how the category was understood, if one was given.
	Category *game.Category `json:"category,omitempty"`
	// Assumes says what WinChance assumes about the secret.
	Assumes string `json:"assumes,omitempty"`
	Note    string `json:"note,omitempty"`
	// Remarks are the solver's part of Note, for a game or a page that words them itself.
	Remarks []game.Note `json:"-"`
}

// AddNotes puts notes on how the board was read before the solver's own.
func (a *Answer) AddNotes(notes []string) {
	if a.Note != "" {
		notes = append(slices.Clip(notes), a.Note)
	}
	a.Note = JoinNotes(notes)
}

// JoinNotes makes one note of several.
func JoinNotes(notes []string) string { return strings.Join(notes, "; ") }

// Letter is a ranked letter. Exactly one of Chance and Score is set.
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

// Word is a word or phrase that fits the board.
type Word struct {
	Word     string  `json:"word"`
	Spelling string  `json:"spelling,omitempty"` // as people write it, if that differs
	Chance   float64 `json:"chance"`             // that it is the secret
	Listed   bool    `json:"listed"`             // false: a model made it up
}

// Shown returns the word as people write it.
func (w Word) Shown() string { return cmp.Or(w.Spelling, w.Word) }

// Part is one unsolved word of a phrase.
type Part struct {
	Pattern string `json:"pattern"`
	Start   int    `json:"start"` // the index of its first character in the board's pattern
	Fits    int    `json:"fits"`
	Words   []Word `json:"words"`
}

// Failure takes the place of an [Answer] when there is none.
type Failure struct {
	ID    json.RawMessage `json:"id,omitempty"` // the request's
	Error string          `json:"error"`
	Field string          `json:"field,omitempty"` // the one at fault, if it is known
	Note  string          `json:"note,omitempty"`  // what the request may have meant
	// Code is a stable name for the cause, if it has one, and Args holds the values that the text tells of.
	Code message.Code `json:"code,omitempty"`
	Args message.Args `json:"args,omitempty"`
}

// FailureOf describes an error.
func FailureOf(cause error) Failure {
	m := message.Of(cause)
	return Failure{Error: cause.Error(), Code: m.Code, Args: m.Args}
}

// For asks the strategy about a board. A finished board is an error, as [game.Board.Over] gives it.
func For(strategy game.Strategy, board game.Board, top int) (Answer, error) {
	if err := board.Over(); err != nil {
		return Answer{}, err
	}
	guess, err := strategy.Guess(board)
	if err != nil {
		return Answer{}, err
	}
	return New(board, guess, top), nil
}

// New explains a guess with its top best letters and words, or with all of them if top is 0.
// A move that ranks lower than top takes the last place, so that its chance is always given.
func New(board game.Board, guess game.Guess, top int) Answer {
	alphabet := board.Alphabet()
	a := Answer{
		Letter:    string(alphabet.Rune(guess.Letter)),
		Letters:   []Letter{},
		Words:     topWords(guess.Words, top),
		Solve:     guess.Solution,
		Pattern:   board.Pattern(),
		Wrong:     Wrong(board),
		Rules:     RulesOf(board),
		LivesLeft: board.LivesLeft(),
		Stage:     guess.Stage,
		Category:  guess.Category,
		Assumes:   guess.Assumes,
		Why:       guess.Why,
		Note:      guess.Note,
		Remarks:   guess.Notes,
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
		for _, tried := range guess.PlayedOut {
			if tried.Letter == ranked.Letter {
				letter.WinChance = &tried.Score
			}
		}
		a.Letters = append(a.Letters, letter)
	}
	for _, part := range guess.Parts {
		a.Parts = append(a.Parts, Part{part.Pattern, part.Start, part.Fits, topWords(part.Words, top)})
	}
	if len(guess.Words) > 0 {
		a.WinChance, a.Fits = &guess.WinChance, &guess.Fits
	}
	return a
}

// topWords returns the best candidates, or all of them if top is 0. It is never nil.
func topWords(candidates []game.Candidate, top int) []Word {
	if top > 0 {
		candidates = candidates[:min(top, len(candidates))]
	}
	words := make([]Word, len(candidates))
	for i, c := range candidates {
		words[i] = Word{c.Text, c.Spelling, c.Chance, c.Listed}
	}
	return words
}

// ShownSolve returns Solve as people write it.
func (a Answer) ShownSolve() string {
	if len(a.Words) > 0 && a.Words[0].Word == a.Solve {
		return a.Words[0].Shown()
	}
	return a.Solve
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
