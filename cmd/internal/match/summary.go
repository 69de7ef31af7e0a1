package match

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/simgames"
)

// Summary is the result of eval or compare. Its JSON form is what scripts read.
type Summary struct {
	Games   int  `json:"games"`
	Partial bool `json:"partial"`
	Rules
	*Setup                // nil from compare: logs do not hold it
	Strategies []Player   `json:"strategies"`
	Pairs      []Pair     `json:"pairs"`
	Winner     string     `json:"winner,omitempty"` // the ranked strategy that is better than each of the others
	Hardest    []HardWord `json:"hardest"`
}

// Setup describes what eval played.
type Setup struct {
	Planned      int    `json:"planned_games"`
	Secret       string `json:"secret"`
	SecretReason string `json:"secret_reason"`
	Seed         uint64 `json:"seed"`
	Lang         string `json:"lang,omitempty"` // of a built-in list
	TrainSet     string `json:"train_set"`
	TrainWords   int    `json:"train_words"`
	TestSet      string `json:"test_set"`
	TestWords    int    `json:"test_words"`
	Overlap      int    `json:"overlap"` // games whose secret holds a training word
	Prefer       string `json:"prefer,omitempty"`
	// Category is the category of every secret. WithCategories says that each secret has its own instead.
	Category       string `json:"category,omitempty"`
	WithCategories bool   `json:"with_categories,omitempty"`
	// Clue is the clue to every secret. WithClues says that each secret has its own instead.
	Clue      string `json:"clue,omitempty"`
	WithClues bool   `json:"with_clues,omitempty"`
	// WithEarlier says that the players were told the secrets of the earlier games.
	WithEarlier bool `json:"with_earlier,omitempty"`
	// PreferOverlap counts the games whose secret holds a preferred word.
	PreferOverlap int `json:"prefer_overlap,omitempty"`
}

// Player describes one of our strategies or another program, and holds its results.
type Player struct {
	Name           string    `json:"name"`
	ForeignNetwork bool      `json:"foreign_network,omitempty"` // its network was trained on another list
	EMWeights      []float64 `json:"em_weights,omitempty"`
	Command        string    `json:"command,omitempty"` // of a --solver
	// NetworkSaw counts the test entries that its network had learnt from another list.
	NetworkSaw int `json:"network_saw,omitempty"`
	// FairPlay is what a --solver's games show about whether it has read the secrets.
	FairPlay Evidence `json:"fair_play,omitzero"`
	*Source           // nil from eval

	simgames.Score
	CPUPerGame *float64 `json:"cpu_ms_per_game,omitempty"` // nil from compare
	Assumes    string   `json:"assumes,omitempty"`         // what its chance of winning assumes
	// Unranked says why the player is left out of the paired comparisons and cannot be the winner. It is nil for a
	// player that has a rank.
	Unranked *game.Note `json:"unranked,omitempty"`
}

// Source says where compare found a strategy's games.
type Source struct {
	Log        string   `json:"log"`
	SecretKind string   `json:"secret_kind,omitempty"`
	Unpaired   int      `json:"unpaired"`                    // games left out, since some other strategy lacks them
	Examples   []string `json:"unpaired_examples,omitempty"` // the secrets of the first few such games
	// LivesUnknown says that the log does not state its lives.
	LivesUnknown bool `json:"lives_unknown,omitempty"`
}

// Pair compares two strategies on the same secrets.
type Pair struct {
	A string `json:"a"`
	B string `json:"b"`
	simgames.Pair
}

// HardWord is a secret that beat at least one strategy.
type HardWord struct {
	Secret string   `json:"secret"`
	Lost   int      `json:"lost"`   // how many strategies lost it
	Boards []string `json:"boards"` // each strategy's last pattern
	// Rivals holds, for each strategy, the words that still fitted its last board. An item is nil if the strategy won,
	// or if no rivals were recorded.
	Rivals []*host.Rivals `json:"rivals"`

	blanks int // the total on the boards of the strategies that lost
}
