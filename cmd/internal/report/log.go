package report

import "github.com/hangman/hangman/simgames"

// LogEntry is one game as a line of the log.
type LogEntry struct {
	Strategy string    `json:"strategy"`
	Secret   string    `json:"secret"`
	Won      bool      `json:"won"`
	Misses   int       `json:"misses"`
	Pattern  string    `json:"pattern"` // the last board
	Moves    []LogMove `json:"moves"`
}

// LogMove is one guess of a logged game.
type LogMove struct {
	Letter    string   `json:"letter"`
	Hit       bool     `json:"hit"`
	Stage     string   `json:"stage"`
	Chance    *float64 `json:"chance,omitempty"`
	WinChance *float64 `json:"win_chance,omitempty"`
}

// NewLogEntry spells out a game that the named strategy played.
func NewLogEntry(strategy string, played simgames.Outcome) LogEntry {
	board := played.Board
	entry := LogEntry{
		Strategy: strategy, Secret: played.Secret, Won: played.Won,
		Misses: board.Wrong().Len(), Pattern: board.Pattern(), Moves: make([]LogMove, len(played.Moves)),
	}
	for i, move := range played.Moves {
		entry.Moves[i] = LogMove{Letter: string(board.Alphabet().Rune(move.Letter)), Hit: move.Hit, Stage: move.Stage}
		if move.HasChance {
			entry.Moves[i].Chance = &move.Chance
		}
		if move.HasWinChance {
			entry.Moves[i].WinChance = &move.WinChance
		}
	}
	return entry
}
