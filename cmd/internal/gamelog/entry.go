// Package gamelog is the file of eval --log, a game a JSON line: it spells games out, reads them back,
// and pairs the games of separate runs by their secrets.
package gamelog

import (
	"strings"

	"github.com/hangman/hangman/cmd/internal/fairplay"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/simgames"
)

// Entry is one game as a line of the log. People script against its JSON: add fields, never rename one.
type Entry struct {
	Strategy string `json:"strategy"`
	Secret   string `json:"secret"`
	Won      bool   `json:"won"`
	Misses   int    `json:"misses"`
	Pattern  string `json:"pattern"` // the last board
	Settings
	Category string `json:"category,omitempty"` // what the strategy was told that the secret is a kind of
	Assumes  string `json:"assumes,omitempty"`
	Moves    []Move `json:"moves"`
	// Rivals are the words that still fitted a lost game, if a strategy that scores words was at hand.
	Rivals *host.Rivals `json:"rivals,omitempty"`
	// Finding is what the game shows about whether a --solver has read the secrets.
	Finding fairplay.Finding `json:"fair_play,omitempty"`
}

// Settings say how a game was played. A log need not state them.
type Settings struct {
	Lives      int    `json:"lives,omitempty"`
	SecretKind string `json:"secret_kind,omitempty"` // what the strategy was told by --secret
	ShowEnds   bool   `json:"show_ends,omitempty"`
	Lang       string `json:"lang,omitempty"` // the code of the built-in training list, or [OwnList]
	// NetworkSaw counts the test entries that the strategy's network had learnt from another list.
	NetworkSaw int `json:"network_saw,omitempty"`
}

// OwnList is the language of a training list that is not built in.
const OwnList = "own"

// Move is one guess of a logged game.
type Move struct {
	Letter    string   `json:"letter"`
	Hit       bool     `json:"hit"`
	Stage     string   `json:"stage"`
	Chance    *float64 `json:"chance,omitempty"`
	WinChance *float64 `json:"win_chance,omitempty"`
	Pattern   string   `json:"pattern"` // the board before the move
}

// NewEntry spells out a game that the named strategy played.
func NewEntry(strategy string, settings Settings, played simgames.Outcome) Entry {
	entry := Entry{
		Strategy: strategy, Secret: played.Secret, Won: played.Won, Misses: played.Misses(),
		Pattern: played.Board.Pattern(), Settings: settings, Assumes: played.Assumes,
		Moves: make([]Move, 0, len(played.Moves)),
	}
	for board, move := range played.Replay() {
		logged := Move{Letter: string(board.Alphabet().Rune(move.Letter)), Hit: move.Hit, Stage: move.Stage, Pattern: board.Pattern()}
		if move.HasChance {
			logged.Chance = &move.Chance
		}
		if move.HasWinChance {
			logged.WinChance = &move.WinChance
		}
		entry.Moves = append(entry.Moves, logged)
	}
	return entry
}

// Outcome returns what statistics need of the game. A log names no alphabet, so it has no boards, and
// its moves have no letters.
func (e Entry) Outcome() simgames.Outcome {
	played := simgames.Outcome{Secret: e.Secret, Won: e.Won, Assumes: e.Assumes, Moves: make([]simgames.Move, len(e.Moves))}
	for i, logged := range e.Moves {
		move := simgames.Move{Hit: logged.Hit, Stage: logged.Stage}
		if logged.Chance != nil {
			move.Chance, move.HasChance = *logged.Chance, true
		}
		if logged.WinChance != nil {
			move.WinChance, move.HasWinChance = *logged.WinChance, true
		}
		played.Moves[i] = move
	}
	return played
}

// Blanks counts the letters that were still hidden when the game ended.
func (e Entry) Blanks() int { return strings.Count(e.Pattern, "_") }
