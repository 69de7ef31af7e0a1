package report

import (
	"fmt"
	"image/color"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
)

const (
	curveWidth, curveHeight = 860, 480 // points
	curveDPI                = 120
	curvePoints             = 200 // more steps than this are averaged, which also steadies the line
)

// Curve is the learning curve of a training run.
type Curve struct {
	svg                                     bool
	guesserLoss, spellerLoss, winRate, nats plotter.XYs // X is the step
}

// NewCurve starts a curve in the format that the file name asks for.
func NewCurve(name string) (*Curve, error) {
	extension := strings.ToLower(filepath.Ext(name))
	if extension != ".png" && extension != ".svg" {
		return nil, fmt.Errorf("the name %s must end in .png or .svg", name)
	}
	return &Curve{svg: extension == ".svg"}, nil
}

// AddStep records the training losses of a step.
func (c *Curve) AddStep(step int, guesserLoss, spellerLoss float64) {
	c.guesserLoss = appendFinite(c.guesserLoss, step, guesserLoss)
	c.spellerLoss = appendFinite(c.spellerLoss, step, spellerLoss)
}

// AddValidation records the guesser's win rate and the speller's nats per word on unseen words.
func (c *Curve) AddValidation(step int, winRate, nats float64) {
	c.winRate = appendFinite(c.winRate, step, 100*winRate)
	c.nats = appendFinite(c.nats, step, nats)
}

// appendFinite leaves out what cannot be drawn, so that a run that diverged still gets its picture.
func appendFinite(points plotter.XYs, step int, value float64) plotter.XYs {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return points
	}
	return append(points, plotter.XY{X: float64(step), Y: value})
}

// WritePicture draws the curve.
func (c *Curve) WritePicture(w io.Writer) error {
	panels := [][]*plot.Plot{make([]*plot.Plot, 2), make([]*plot.Plot, 2)}
	for i, line := range []series{
		{name: "guesser: training loss", style: 0, points: averaged(c.guesserLoss)},
		{name: "speller: training loss", style: 1, points: averaged(c.spellerLoss)},
		{name: "guesser: validation games won, %", style: 0, points: c.winRate, marked: true},
		{name: "speller: validation nats per word", style: 1, points: c.nats, marked: true},
	} {
		p := newPlot("step", line.name)
		if err := line.addTo(p); err != nil {
			return err
		}
		countOnX(p)
		p.Legend = plot.NewLegend() // the axis names the only line
		panels[i/2][i%2] = p
	}

	var canvas vg.CanvasWriterTo = newSVG(curveWidth, curveHeight)
	if !c.svg {
		canvas = vgimg.PngCanvas{Canvas: vgimg.NewWith(vgimg.UseWH(curveWidth, curveHeight), vgimg.UseDPI(curveDPI))}
	}
	const gap = 14
	whole := draw.New(canvas)
	whole.SetColor(color.White)
	whole.Fill(whole.Path())
	tiles := draw.Tiles{Rows: 2, Cols: 2, PadX: gap, PadY: gap, PadTop: gap, PadBottom: gap, PadLeft: gap, PadRight: gap}
	for row, areas := range plot.Align(panels, tiles, whole) {
		for column, area := range areas {
			panels[row][column].Draw(area)
		}
	}
	_, err := canvas.WriteTo(w)
	return err
}

// averaged replaces runs of neighbouring points by their means, leaving at most curvePoints.
func averaged(points plotter.XYs) plotter.XYs {
	var means plotter.XYs
	for run := range slices.Chunk(points, len(points)/curvePoints+1) {
		var sum plotter.XY
		for _, point := range run {
			sum.X, sum.Y = sum.X+point.X, sum.Y+point.Y
		}
		means = append(means, plotter.XY{X: sum.X / float64(len(run)), Y: sum.Y / float64(len(run))})
	}
	return means
}
