package report

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/hangman/hangman/simgames"
)

const hardestKept = 20

// Tally adds up games as they are played. Its size does not grow with their number.
type Tally struct {
	setup          Setup
	games, overlap int
	scores         []score
	hardest        []HardWord
}

// score is one player's running totals.
type score struct {
	Player
	wins, misses, moves int
	cpu                 time.Duration
	stages              map[string]int
	lengths             map[int]Length
	beat                []int // by player: games that this one won and that one lost
	letters, winning    calibration
}

// NewTally starts an evaluation of these players.
func NewTally(setup Setup, players []Player) *Tally {
	t := &Tally{setup: setup}
	for _, p := range players {
		t.scores = append(t.scores, score{
			Player: p, stages: map[string]int{}, lengths: map[int]Length{}, beat: make([]int, len(players)),
		})
	}
	return t
}

// Games returns the number of secrets counted so far.
func (t *Tally) Games() int { return t.games }

// Charge adds to the CPU time that a player has spent.
func (t *Tally) Charge(player int, cpu time.Duration) { t.scores[player].cpu += cpu }

// Add counts one secret, from each player's game on it. Overlaps says that it holds a training word.
func (t *Tally) Add(games []simgames.Outcome, overlaps bool) {
	t.games++
	if overlaps {
		t.overlap++
	}
	for i, played := range games {
		t.scores[i].add(played)
		for j, other := range games {
			if played.Won && !other.Won {
				t.scores[i].beat[j]++
			}
		}
	}
	t.rank(games)
}

func (s *score) add(played simgames.Outcome) {
	letters := 0
	for _, word := range played.Board.Words() {
		letters += len(word)
	}
	length := s.lengths[letters]
	length.Games++
	if played.Won {
		s.wins++
		length.Wins++
	}
	s.lengths[letters] = length
	s.misses += played.Board.Wrong().Len()
	s.moves += len(played.Moves)
	for _, move := range played.Moves {
		s.stages[move.Stage]++
		if move.HasChance {
			s.letters.add(move.Chance, move.Hit)
		}
		if move.HasWinChance {
			s.winning.add(move.WinChance, played.Won)
		}
	}
}

// rank keeps the secrets that beat the most players and, among those, left the most blanks.
func (t *Tally) rank(games []simgames.Outcome) {
	word := HardWord{Secret: games[0].Secret}
	for _, played := range games {
		pattern := played.Board.Pattern()
		word.Boards = append(word.Boards, pattern)
		if !played.Won {
			word.Lost++
			word.blanks += strings.Count(pattern, "_")
		}
	}
	at, _ := slices.BinarySearchFunc(t.hardest, word, func(a, b HardWord) int {
		return cmp.Or(cmp.Compare(b.Lost, a.Lost), cmp.Compare(b.blanks, a.blanks), cmp.Compare(a.Secret, b.Secret))
	})
	if word.Lost > 0 && at < hardestKept {
		t.hardest = slices.Insert(t.hardest, at, word)
		t.hardest = t.hardest[:min(len(t.hardest), hardestKept)]
	}
}

// Summary returns the results so far. It needs at least one game.
func (t *Tally) Summary() Summary {
	summary := Summary{
		Games: t.games, Partial: t.games < t.setup.Planned, Setup: t.setup, Overlap: t.overlap,
		Pairs: []Pair{}, Hardest: append([]HardWord{}, t.hardest...), // [] in JSON, never null
	}
	for i, a := range t.scores {
		summary.Strategies = append(summary.Strategies, a.results(t.games))
		for j, b := range t.scores[:i] {
			onlyA, onlyB := a.beat[j], b.beat[i]
			summary.Pairs = append(summary.Pairs, Pair{
				A: a.Name, B: b.Name, OnlyA: onlyA, OnlyB: onlyB,
				Difference: share(onlyA-onlyB, t.games), CI95: pairedInterval(onlyA, onlyB, t.games),
			})
		}
	}
	return summary
}

func (s *score) results(games int) Strategy {
	results := Strategy{
		Player: s.Player, Wins: s.wins, WinRate: share(s.wins, games), CI95: wilson(s.wins, games),
		MeanMisses:  share(s.misses, games),
		CPUPerGame:  float64(s.cpu) / float64(time.Millisecond) / float64(games),
		Stages:      map[string]float64{},
		Calibration: s.letters.filled(), WinCalibration: s.winning.filled(),
	}
	for stage, moves := range s.stages {
		results.Stages[stage] = share(moves, s.moves)
	}
	for _, letters := range slices.Sorted(maps.Keys(s.lengths)) {
		length := s.lengths[letters]
		length.Length, length.WinRate = letters, share(length.Wins, length.Games)
		results.ByLength = append(results.ByLength, length)
	}
	return results
}
