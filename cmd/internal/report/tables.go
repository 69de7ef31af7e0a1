package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hangman/hangman/cmd/internal/match"
	"github.com/hangman/hangman/simgames"
)

// tailShare is the smallest share of the games that the last row of wins by length may hold. The longest secrets are
// pooled until they reach it, since each of their lengths alone has too few games to say anything.
const tailShare = 0.02

// table is a part of the results, worded once for both the terminal and the page.
type table struct {
	Title string
	Head  []string
	Rows  [][]string
}

func share(part, whole int) float64 { return float64(part) / float64(whole) }

func percent(x float64) string { return fmt.Sprintf("%.1f%%", 100*x) }

func (s results) winsTable() table {
	t := table{Title: "Results", Head: []string{"strategy", "wins", "win rate", "95% interval", "misses"}}
	if s.Strategies[0].CPUPerGame != nil {
		t.Head = append(t.Head, "CPU a game")
	}
	t.Head = append(t.Head, "moves by stage")
	for _, r := range s.Strategies {
		row := []string{rankedName(r), strconv.Itoa(r.Wins), percent(r.WinRate), winInterval(r), fmt.Sprintf("%.2f", r.MeanMisses)}
		if r.CPUPerGame != nil {
			row = append(row, fmt.Sprintf("%.2f ms", *r.CPUPerGame))
		}
		t.Rows = append(t.Rows, append(row, stageShares(r)))
	}
	return t
}

func winInterval(r match.Player) string {
	return fmt.Sprintf("%.1f to %.1f", 100*r.CI95[0], 100*r.CI95[1])
}

// stageShares lists each stage with its share of the moves, the largest first.
func stageShares(r match.Player) string {
	stages := slices.SortedFunc(maps.Keys(r.Stages), func(a, b string) int {
		return cmp.Or(cmp.Compare(r.Stages[b], r.Stages[a]), cmp.Compare(a, b))
	})
	for i, stage := range stages {
		stages[i] = stage + " " + percent(r.Stages[stage])
	}
	return strings.Join(stages, ", ")
}

// wordedPair is a paired difference as the table and the chart both show it.
type wordedPair struct{ name, points, interval, verdict string }

func wordPair(p match.Pair) wordedPair {
	worded := wordedPair{
		name: p.A + " - " + p.B, points: fmt.Sprintf("%+.2f", 100*p.Difference),
		interval: fmt.Sprintf("%+.2f to %+.2f", 100*p.CI95[0], 100*p.CI95[1]), verdict: "too close to call",
	}
	if p.Better() != "" {
		worded.verdict = p.Better() + " is better"
	}
	return worded
}

func (s results) pairsTable() table {
	t := table{Title: "Paired differences in win rate", Head: []string{"pair", "points", "95% interval", "verdict"}}
	for _, p := range s.Pairs {
		w := wordPair(p)
		t.Rows = append(t.Rows, []string{w.name, w.points, w.interval, w.verdict})
	}
	return t
}

// pooledLengths returns the wins by length, and whether the last entry also holds all longer secrets.
func pooledLengths(r match.Player, games int) (lengths []simgames.Length, pooled bool) {
	lengths = slices.Clone(r.ByLength)
	for last := len(lengths) - 1; last > 0 && share(lengths[last].Games, games) < tailShare; last-- {
		tail := &lengths[last-1]
		tail.Games += lengths[last].Games
		tail.Wins += lengths[last].Wins
		tail.WinRate = share(tail.Wins, tail.Games)
		lengths, pooled = lengths[:last], true
	}
	return lengths, pooled
}

func (s results) lengthsTable() table {
	t := table{Title: "Wins by length", Head: []string{"letters", "games"}}
	for i, r := range s.Strategies {
		t.Head = append(t.Head, r.Name)
		lengths, pooled := pooledLengths(r, s.Games)
		for row, length := range lengths {
			if i == 0 {
				label := strconv.Itoa(length.Length)
				if pooled && row == len(lengths)-1 {
					label += "+"
				}
				t.Rows = append(t.Rows, []string{label, strconv.Itoa(length.Games)})
			}
			t.Rows[row] = append(t.Rows[row], percent(length.WinRate))
		}
	}
	return t
}

// forecast is a kind of chance that strategies give, and that can be checked against what happened.
type forecast struct {
	title    string
	observed string // the event that is forecast: "hit" or "won"
	of       func(match.Player) []simgames.Tenth
}

func forecasts() []forecast {
	return []forecast{
		{"Calibration of the played letter's chance", "hit", func(r match.Player) []simgames.Tenth { return r.Calibration }},
		{"Calibration of the chance of winning", "won", func(r match.Player) []simgames.Tenth { return r.WinCalibration }},
	}
}

func (s results) calibrationTable(f forecast) table {
	t := table{Title: fmt.Sprintf("%s: said / %s (moves)", f.title, f.observed), Head: []string{"tenth"}}
	var columns [][]simgames.Tenth
	for _, r := range s.Strategies {
		if column := f.of(r); column != nil {
			t.Head, columns = append(t.Head, r.Name), append(columns, column)
		}
	}
	const tenths = 10
	for i := range tenths {
		row, filled := []string{fmt.Sprintf("%d-%d%%", 10*i, 10*i+10)}, false
		for _, column := range columns {
			cell := "-"
			if at := slices.IndexFunc(column, func(t simgames.Tenth) bool { return t.From == share(i, tenths) }); at >= 0 {
				cell = fmt.Sprintf("%.1f / %.1f (%d)", 100*column[at].Chance, 100*column[at].Observed, column[at].Moves)
				filled = true
			}
			row = append(row, cell)
		}
		if filled {
			t.Rows = append(t.Rows, row)
		}
	}
	return t
}
