package simgames

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/hangman/hangman/game"
)

// Score is one player's results. Its JSON names are those of hangman eval.
type Score struct {
	Wins       int                `json:"wins"`
	WinRate    float64            `json:"win_rate"`
	CI95       Interval           `json:"ci95"`        // Wilson's, of the win rate
	MeanMisses float64            `json:"mean_misses"` // over won and lost games
	Stages     map[string]float64 `json:"stages"`      // each stage's share of the moves
	ByLength   []Length           `json:"by_length"`   // shortest first
	// Calibration compares the chances of the letters played with how often they hit. WinCalibration compares the
	// chances of winning with the games' results. Each is nil if the player gave no such chance.
	Calibration    []Tenth `json:"calibration,omitempty"`
	WinCalibration []Tenth `json:"win_calibration,omitempty"`
}

// Length holds a player's results on the secrets of one length, in letters.
type Length struct {
	Length  int     `json:"length"`
	Games   int     `json:"games"`
	Wins    int     `json:"wins"`
	WinRate float64 `json:"win_rate"`
}

// Pair compares two players, A and B, on the same secrets. They differ significantly if CI95 does not hold 0.
type Pair struct {
	Difference float64  `json:"difference"` // A's win rate less B's
	CI95       Interval `json:"ci95"`       // Bonett and Price's, of the difference
	OnlyA      int      `json:"only_a"`     // games that A won and B lost
	OnlyB      int      `json:"only_b"`
}

// Tally adds up the games of players who played the same secrets. The zero value is ready for use, and
// its size does not grow with the number of games.
type Tally struct {
	games   int
	players []totals
}

// totals are one player's running sums.
type totals struct {
	wins, misses, moves int
	stages              map[string]int
	lengths             map[int]Length
	beat                []int // by rival: the games that this player won and the rival lost
	letters, winning    calibration
}

// Add counts the outcomes that [Play] returned for each player. A player's index, in [Tally.Score] and [Tally.Pair], is
// the position of its argument. Every player must have the same secrets in the same order, or nothing is counted. Call
// Add again, with the same players, to add more games.
func (t *Tally) Add(players ...[]Outcome) error {
	if err := t.checkPaired(players); err != nil {
		return err
	}
	for len(t.players) < len(players) {
		t.players = append(t.players, totals{
			stages: map[string]int{}, lengths: map[int]Length{}, beat: make([]int, len(players)),
		})
	}
	t.games += len(players[0])
	for p, outcomes := range players {
		for i, outcome := range outcomes {
			t.players[p].add(outcome)
			for rival, theirs := range players {
				if outcome.Won && !theirs[i].Won {
					t.players[p].beat[rival]++
				}
			}
		}
	}
	return nil
}

func (t *Tally) checkPaired(players [][]Outcome) error {
	if len(players) == 0 {
		return errors.New("a tally needs at least one player")
	}
	if t.players != nil && len(players) != len(t.players) {
		return fmt.Errorf("the tally has %d players, not %d", len(t.players), len(players))
	}
	first := players[0]
	for p, outcomes := range players {
		if len(outcomes) != len(first) {
			return fmt.Errorf("player %d has %d games, and player 0 has %d", p, len(outcomes), len(first))
		}
		for i, outcome := range outcomes {
			if outcome.Secret != first[i].Secret {
				return fmt.Errorf("game %d is %q for player %d, and %q for player 0", i, outcome.Secret, p, first[i].Secret)
			}
		}
	}
	return nil
}

func (s *totals) add(outcome Outcome) {
	letters := game.Length(outcome.Secret)
	length := s.lengths[letters]
	length.Games++
	if outcome.Won {
		s.wins++
		length.Wins++
	}
	s.lengths[letters] = length
	s.misses += outcome.Misses()
	s.moves += len(outcome.Moves)
	for _, move := range outcome.Moves {
		s.stages[move.Stage]++
		if move.Chance != nil {
			s.letters.add(*move.Chance, move.Hit)
		}
		if move.WinChance != nil {
			s.winning.add(*move.WinChance, outcome.Won)
		}
	}
}

// Games returns the number of games that each player has played.
func (t *Tally) Games() int { return t.games }

// Score returns a player's results so far. The index is the player's position in the arguments of [Tally.Add].
func (t *Tally) Score(player int) Score {
	s := &t.players[player]
	score := Score{
		Wins: s.wins, WinRate: share(s.wins, t.games), CI95: wilson(s.wins, t.games),
		MeanMisses:  share(s.misses, t.games),
		Stages:      map[string]float64{},
		Calibration: s.letters.filled(), WinCalibration: s.winning.filled(),
	}
	for stage, moves := range s.stages {
		score.Stages[stage] = share(moves, s.moves)
	}
	for _, letters := range slices.Sorted(maps.Keys(s.lengths)) {
		length := s.lengths[letters]
		length.Length, length.WinRate = letters, share(length.Wins, length.Games)
		score.ByLength = append(score.ByLength, length)
	}
	return score
}

// Pair compares two players, given by their positions in the arguments of [Tally.Add]. It tells them apart in far fewer
// games than their own intervals do, since most secrets are easy, or hard, for both.
func (t *Tally) Pair(a, b int) Pair {
	onlyA, onlyB := t.players[a].beat[b], t.players[b].beat[a]
	return Pair{
		Difference: share(onlyA-onlyB, t.games), CI95: pairedInterval(onlyA, onlyB, t.games),
		OnlyA: onlyA, OnlyB: onlyB,
	}
}
