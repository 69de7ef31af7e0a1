package report

import (
	"cmp"
	"fmt"
	"slices"
)

// barChart is a list of estimates, each drawn with its interval on a common scale from 0 to 1.
type barChart struct {
	Bars  []bar
	Ticks []tick
	Zero  float64 // where the scale's 0 lies
}

type bar struct {
	Name, Value, Detail string
	Class               string // the CSS class that gives the bar its colour
	At, Low, High       float64
}

// winBars charts the win rates, best first. Strategies without a rank come last, in grey.
func (s results) winBars() *barChart {
	chart := &barChart{Ticks: percentAxis.ticks(tickSteps)}
	var unranked []bar
	for i, r := range s.Strategies {
		b := bar{
			Name: rankedName(r), Value: percent(r.WinRate), Detail: fmt.Sprintf("%s, %.2f misses a game", winInterval(r), r.MeanMisses),
			Class: fmt.Sprintf("style%d", styleOf(i).Colour), At: r.WinRate, Low: r.CI95[0], High: r.CI95[1],
		}
		if r.Unranked != nil {
			b.Class = "close"
			unranked = append(unranked, b)
			continue
		}
		chart.Bars = append(chart.Bars, b)
	}
	slices.SortStableFunc(chart.Bars, func(a, b bar) int { return cmp.Compare(b.At, a.At) })
	chart.Bars = append(chart.Bars, unranked...)
	return chart
}

func (s results) pairBars() *barChart {
	ends := []float64{0}
	for _, p := range s.Pairs {
		ends = append(ends, 100*p.CI95[0], 100*p.CI95[1])
	}
	x := spanning(ends)
	chart := &barChart{Ticks: x.ticks(tickSteps), Zero: x.place(0)}
	for _, p := range s.Pairs {
		w, class := wordPair(p), "clear"
		if p.Better() == "" {
			class = "close"
		}
		chart.Bars = append(chart.Bars, bar{
			Name: w.name, Value: w.verdict, Detail: fmt.Sprintf("%s points, %s", w.points, w.interval), Class: class,
			At: x.place(100 * p.Difference), Low: x.place(100 * p.CI95[0]), High: x.place(100 * p.CI95[1]),
		})
	}
	return chart
}
