package report

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
)

// wellFilled is the number of moves below which a tenth is too noisy to draw.
const wellFilled = 20

func (s Summary) lengthsChart() (*plot.Plot, error) {
	p := newPlot("letters in the secret", "games won, %")
	for i, r := range s.Strategies {
		line := series{name: r.Name, style: i, marked: true}
		lengths, _ := r.pooledLengths(s.Games)
		for _, length := range lengths {
			line.points = append(line.points, plotter.XY{X: float64(length.Length), Y: 100 * length.WinRate})
		}
		if err := line.addTo(p); err != nil {
			return nil, err
		}
	}
	countOnX(p)
	p.Y.Min, p.Y.Max = 0, 100
	return p, nil
}

func (s Summary) pairsChart() (*plot.Plot, error) {
	var intervals struct {
		plotter.XYs
		plotter.XErrors
	}
	var names plot.ConstantTicks
	for i, pair := range s.Pairs {
		row := float64(len(s.Pairs) - i) // the first pair on top
		intervals.XYs = append(intervals.XYs, plotter.XY{X: 100 * pair.Difference, Y: row})
		intervals.XErrors = append(intervals.XErrors, struct{ Low, High float64 }{
			100 * (pair.Difference - pair.CI95[0]), 100 * (pair.CI95[1] - pair.Difference),
		})
		names = append(names, plot.Tick{Value: row, Label: pair.name()})
	}
	bars, err := plotter.NewXErrorBars(intervals)
	if err != nil {
		return nil, err
	}
	bars.Color, bars.Width = colour(0), 1.5
	p := newPlot("difference in win rate with its 95% interval, points", "")
	addGuide(p, plotter.XY{Y: 0.5}, plotter.XY{Y: float64(len(s.Pairs)) + 0.5})
	p.Add(bars, &plotter.Scatter{XYs: intervals.XYs, GlyphStyle: mark(0)})
	p.Y.Tick.Marker = names
	return p, nil
}

func (s Summary) calibrationChart(f forecast) (*plot.Plot, error) {
	p := newPlot("chance given, %", f.observed+", %")
	addGuide(p, plotter.XY{}, plotter.XY{X: 100, Y: 100})
	for i, r := range s.Strategies {
		line := series{name: r.Name, style: i, marked: true}
		for _, tenth := range f.of(r) {
			if tenth.Moves >= wellFilled {
				line.points = append(line.points, plotter.XY{X: 100 * tenth.Chance, Y: 100 * tenth.Observed})
			}
		}
		if err := line.addTo(p); err != nil {
			return nil, err
		}
	}
	return p, nil
}
