// Package report turns played games into statistics, and shows them as text, JSON and a web page.
// It also draws a training run's learning curve.
package report

// Setup describes what was played.
type Setup struct {
	Planned      int    `json:"planned_games"`
	Lives        int    `json:"lives"`
	Secret       string `json:"secret"`
	SecretReason string `json:"secret_reason"`
	Seed         uint64 `json:"seed"`
	TrainSet     string `json:"train_set"`
	TrainWords   int    `json:"train_words"`
	TestSet      string `json:"test_set"`
	TestWords    int    `json:"test_words"`
}

// Summary is the result of an evaluation. Its JSON form is what scripts read.
type Summary struct {
	Games   int  `json:"games"`
	Partial bool `json:"partial"`
	Setup
	Overlap    int        `json:"overlap"` // games whose secret holds a training word
	Strategies []Strategy `json:"strategies"`
	Pairs      []Pair     `json:"pairs"`
	Hardest    []HardWord `json:"hardest"`
}

// Player describes a strategy before it plays.
type Player struct {
	Name           string    `json:"name"`
	ForeignNetwork bool      `json:"foreign_network,omitempty"` // trained on another list
	EMWeights      []float64 `json:"em_weights,omitempty"`
}

// Strategy is one player's results.
type Strategy struct {
	Player
	Wins           int                `json:"wins"`
	WinRate        float64            `json:"win_rate"`
	CI95           Interval           `json:"ci95"`
	MeanMisses     float64            `json:"mean_misses"`
	CPUPerGame     float64            `json:"cpu_ms_per_game"`
	Stages         map[string]float64 `json:"stages"` // share of moves
	ByLength       []Length           `json:"by_length"`
	Calibration    []Tenth            `json:"calibration,omitempty"`
	WinCalibration []Tenth            `json:"win_calibration,omitempty"`
}

// Length is the results on secrets with one number of letters.
type Length struct {
	Length  int     `json:"length"`
	Games   int     `json:"games"`
	Wins    int     `json:"wins"`
	WinRate float64 `json:"win_rate"`
}

// Pair compares two strategies on the same words.
type Pair struct {
	A          string   `json:"a"`
	B          string   `json:"b"`
	Difference float64  `json:"difference"` // A's win rate less B's
	CI95       Interval `json:"ci95"`
	OnlyA      int      `json:"only_a"` // games that A won and B lost
	OnlyB      int      `json:"only_b"`
}

// HardWord is a secret that beat at least one strategy.
type HardWord struct {
	Secret string   `json:"secret"`
	Lost   int      `json:"lost"`   // strategies that lost it
	Boards []string `json:"boards"` // each strategy's last pattern

	blanks int // left on all those boards
}
