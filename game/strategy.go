package game

import (
	"cmp"
	"slices"

	"github.com/hangman/hangman/internal/message"
)

// ErrNothingFits is the error of a strategy that finds no possible secret, because the board excludes
// every way to fill its blanks. The board is at fault, and not the strategy.
var ErrNothingFits = message.Error("all_ruled_out", "every word that fits the board is ruled out")

// Strategy picks letters. It is handed a board and so cannot reach the secret.
//
// An implementation is safe for concurrent use, and its guess depends on the board alone.
type Strategy interface {
	// Guess returns a legal move, or an error if the game is over.
	Guess(Board) (Guess, error)
}

// Guess is a move with its explanation. Its slices may be shared: do not change them.
//
// The answers of "hangman hint --stream" and of the HTTP API embed a Guess, so they hold every field that has a JSON
// name. Scripts depend on those names: add fields, and never rename one.
type Guess struct {
	// Letter is the move. If the strategy looked ahead, it need not be the first of Letters.
	Letter Letter `json:"-"`
	// Text is the move as a person reads it, such as "l". An ensemble.Solver sets it; with any other
	// strategy, use [Alphabet.Rune].
	Text string `json:"-"`
	// Letters ranks every unguessed letter, best first.
	Letters []Ranked `json:"-"`
	// Chances is true if each score in Letters is the probability that the letter is in the secret.
	Chances bool `json:"-"`
	// PlayedOut holds the letters that the look-ahead tried. Each score is the chance of winning after that letter.
	PlayedOut []Ranked `json:"-"`
	// Fits is the number of known words that fit the board. For a phrase it is the smallest Fits among Parts. It is
	// set only if Words is set.
	Fits int `json:"-"`
	// WinChance estimates the chance of winning from this board. It is set only if Words is set.
	WinChance float64 `json:"-"`

	// Why says in one sentence why the move is not the likeliest letter, if it is not.
	Why string `json:"why,omitempty"`
	// Reason is the same explanation as Why, with a code and arguments, for a program that writes its own text.
	Reason Note `json:"reason,omitzero"`
	// Words are the likeliest secrets, best first. Only strategies that score whole words give any.
	Words []Candidate `json:"words"`
	// Parts gives the likeliest candidates for each unsolved word of a phrase. It is empty if the board is one word.
	Parts []Part `json:"parts,omitempty"`
	// Solution is the likeliest secret, if it is a listed one and almost certain, so that the player may as well guess
	// it whole.
	Solution string `json:"solve,omitempty"`
	// Stage names the part of the strategy that decided, such as "bigram", "ngram" or "lstm".
	Stage string `json:"stage"`
	// Category is how the category was understood, if one was given.
	Category *Category `json:"category,omitempty"`
	// Learnt says in one line what the solver has concluded from the earlier secrets, if any were given.
	Learnt Note `json:"learnt,omitzero"`
	// Assumes says in one line what kind of secret the chance of winning assumes.
	Assumes string `json:"assumes,omitempty"`
	// Note is anything that the player should be told, such as that no known word fits.
	Note string `json:"note,omitempty"`
	// Notes are the messages that make up Note, each with a code and arguments, for a program that writes its own
	// text.
	Notes []Note `json:"notes,omitempty"`
}

// ChanceOf returns the probability that a letter is in the secret, or nil if the strategy gives none.
func (g Guess) ChanceOf(letter Letter) *float64 {
	for _, ranked := range g.Letters {
		if g.Chances && ranked.Letter == letter {
			return new(ranked.Score)
		}
	}
	return nil
}

// WithNotes returns the guess with more notes, which go before its own.
func (g Guess) WithNotes(notes []Note) Guess {
	g.Notes = slices.Concat(notes, g.Notes)
	g.Note = message.Join(g.Notes)
	return g
}

// Note is something that a player should be told: a stable code, its arguments, and its text in English.
type Note = message.Message

// Category is the kind of thing that the secret is said to be, such as "fruit".
type Category struct {
	Name     string   `json:"name"`     // as it was understood: "fruit" for "Fruits"
	Examples []string `json:"examples"` // a few of its likeliest members
	// Reading says how the category's text was understood. It is left out in the list of usual categories.
	Reading Reading `json:"reading,omitempty" jsonschema:"enum=named,enum=partly,enum=related,enum=nothing,enum=unread"`
	// Picks is how many secrets the computer can pick from the category. It is 0 if the category only helps the solver
	// to guess.
	Picks int `json:"picks"`
	// Icon is an emoji. It is set only in the list of usual categories, and only for those that have secrets to pick.
	Icon string `json:"icon,omitempty"`
}

// Reading says how the text of a category was understood. A "collection" is a set of words that the solver knows by
// name, such as the fruits.
type Reading string

// The readings.
const (
	Named       Reading = "named"   // the text names collections, or a category in the list's file
	PartlyNamed Reading = "partly"  // some of its words name collections, and the rest choose among their members
	Related     Reading = "related" // it names no collection, so words related to the text are favoured
	SaysNothing Reading = "nothing" // it says nothing about the secret, like "Random"
	Unread      Reading = "unread"  // the solver can make nothing of it, and plays without it
)

// Ranked is a letter and its score; higher is better.
type Ranked struct {
	Letter Letter
	Score  float64
}

// Candidate is a word or phrase that fits the board.
type Candidate struct {
	Text     string  `json:"word"`
	Spelling string  `json:"spelling,omitempty"` // as people write it, if that differs: "Fußball" for "fussball"
	Chance   float64 `json:"chance"`             // the probability that it is the secret
	Listed   bool    `json:"listed"`             // all of it is in the word list; otherwise a model made it up
}

// Shown returns the candidate as people write it.
func (c Candidate) Shown() string { return cmp.Or(c.Spelling, c.Text) }

// Part is an unsolved word of a phrase.
type Part struct {
	Pattern string      `json:"pattern"`
	Start   int         `json:"start"` // where it starts in the board's pattern, in characters from 0
	Fits    int         `json:"fits"`  // how many known words fit it
	Words   []Candidate `json:"words"` // best first, each with its chance of being this word of the secret
}

// Rank sorts the open letters by their scores, which are indexed by letter. Ties keep alphabet order.
func Rank(scores []float64, open LetterSet) []Ranked {
	ranked := make([]Ranked, 0, open.Len())
	for l := range open.Letters() {
		ranked = append(ranked, Ranked{l, scores[l]})
	}
	slices.SortStableFunc(ranked, func(a, b Ranked) int { return cmp.Compare(b.Score, a.Score) })
	return ranked
}
