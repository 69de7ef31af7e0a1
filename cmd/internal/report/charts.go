package report

import (
	"fmt"
	"strconv"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/simgames"
)

const (
	// minSample is the fewest games or moves that a point needs to be drawn solid. With fewer, the point is "thin": it
	// may be 18 percentage points or more from the truth.
	minSample = 30
	// mostColumns is how many points fit side by side on a phone, with a count under each.
	mostColumns = 16
	// tickSteps is how many steps between labels fit across a phone.
	tickSteps = 6
	// styles is the number of colours and marks that page.css and page.html define.
	styles = 6
)

var percentAxis = axis{low: 0, high: 100}

// lineChart is a chart for the page. Its coordinates run from 0 to 1, rightwards and upwards. The page draws them as
// percentages, so the chart takes any width while its text keeps its size.
type lineChart struct {
	XTitle, YTitle string
	XTicks, YTicks []tick
	Diagonal       bool
	Lines          []line
	Counts         []tick // the number of games in each column that has fewer than minSample
}

// line is one strategy in a chart.
type line struct {
	Name string
	style
	Points []point
}

// style is how a strategy looks in every chart.
type style struct{ Colour, Mark int }

// styleOf returns a strategy's style. Once every colour has been used, the colours repeat with different marks.
func styleOf(strategy int) style {
	return style{Colour: strategy % styles, Mark: (strategy + strategy/styles) % styles}
}

type point struct {
	X, Y  float64
	Thin  bool
	Label string // drawn beside it
	Title string // shown on hover
}

// segment joins two points. It is drawn as uncertain if either point is thin.
type segment struct{ From, To point }

// Segments joins each point to the next.
func (l line) Segments() []segment {
	var segments []segment
	for i := 1; i < len(l.Points); i++ {
		segments = append(segments, segment{l.Points[i-1], l.Points[i]})
	}
	return segments
}

func (s results) lengthsChart() *lineChart {
	lengths, _ := pooledLengths(s.Strategies[0], s.Games)
	shortest, longest := lengths[0].Length, lengths[len(lengths)-1].Length
	width := (longest-shortest)/mostColumns + 1
	const margin = 0.5 // keeps the first and last point off the frame
	x := axis{low: float64(shortest) - margin, high: float64(longest+width-1) + margin, whole: true}
	chart := &lineChart{XTitle: "letters in the secret", YTitle: "games won, %", XTicks: x.ticks(2 * tickSteps), YTicks: percentAxis.ticks(tickSteps)}
	for i, r := range s.Strategies {
		drawn := line{Name: r.Name, style: styleOf(i)}
		lengths, _ := pooledLengths(r, s.Games)
		for _, column := range binned(lengths, width) {
			p := point{
				X: x.place(float64(column.Length) + float64(width-1)/2), Y: share(column.Wins, column.Games),
				Thin: column.Games < minSample, Title: fmt.Sprintf("%s won %d of %d", r.Name, column.Wins, column.Games),
			}
			drawn.Points = append(drawn.Points, p)
			if p.Thin && i == 0 {
				chart.Counts = append(chart.Counts, tick{p.X, strconv.Itoa(column.Games)})
			}
		}
		chart.Lines = append(chart.Lines, drawn)
	}
	return chart
}

// binned groups the lengths into bins of the given width, and adds up each bin's games and wins. A bin is labelled with
// its first length.
func binned(lengths []simgames.Length, width int) []simgames.Length {
	var bins []simgames.Length
	for _, length := range lengths {
		first := length.Length - (length.Length-lengths[0].Length)%width
		if len(bins) == 0 || bins[len(bins)-1].Length != first {
			bins = append(bins, simgames.Length{Length: first})
		}
		bins[len(bins)-1].Games += length.Games
		bins[len(bins)-1].Wins += length.Wins
	}
	return bins
}

func (s results) calibrationChart(f forecast) *lineChart {
	ticks := percentAxis.ticks(tickSteps)
	chart := &lineChart{XTitle: "chance given, %", YTitle: f.observed + ", %", XTicks: ticks, YTicks: ticks, Diagonal: true}
	for i, r := range s.Strategies {
		drawn := line{Name: r.Name, style: styleOf(i)}
		for _, tenth := range f.of(r) {
			p := point{
				X: tenth.Chance, Y: tenth.Observed, Thin: tenth.Moves < minSample,
				Title: fmt.Sprintf("%s said %s and %s %s, in %s",
					r.Name, percent(tenth.Chance), f.observed, percent(tenth.Observed), answer.Count(tenth.Moves, "move", "moves")),
			}
			if p.Thin {
				p.Label = strconv.Itoa(tenth.Moves)
			}
			drawn.Points = append(drawn.Points, p)
		}
		if drawn.Points != nil {
			chart.Lines = append(chart.Lines, drawn)
		}
	}
	return chart
}
