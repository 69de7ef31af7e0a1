package report

import (
	"fmt"
	"image/color"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"
)

// The picture's layout, in points: four panels, each a plot inside margins for its labels.
const (
	curveWidth, curveHeight = 860, 480
	panelWidth, panelHeight = curveWidth / 2, curveHeight / 2
	marginLeft, marginRight = 56, 24
	marginTop, marginBottom = 36, 44
	textSize                = 11
	textGap                 = 6

	curvePoints = 200 // the most points in a line; longer runs are averaged, which also smooths the line
)

var (
	guesserColour  = color.RGBA{0x00, 0x72, 0xb2, 0xff}
	spellerColour  = color.RGBA{0xe6, 0x9f, 0x00, 0xff}
	baselineColour = color.RGBA{0x66, 0x66, 0x66, 0xff}
	gridColour     = color.RGBA{0xe4, 0xe4, 0xe4, 0xff}
)

type xy struct{ x, y float64 }

// appendFinite appends a point unless its value is NaN or infinite, so that a run that diverged still gets its picture.
func appendFinite(points []xy, step int, value float64) []xy {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return points
	}
	return append(points, xy{float64(step), value})
}

// WriteCurve draws the learning curve, as an SVG if the file's name asks for one, and otherwise as a PNG.
func (t *Training) WriteCurve(w io.Writer, name string) error {
	var baseline *float64
	if v := t.last.Validation; v.Games > 0 {
		baseline = new(100 * v.Baseline)
	}
	var picture drawing
	for i, p := range []panel{
		{title: "guesser: training loss", colour: guesserColour, points: averaged(t.guesserLoss)},
		{title: "speller: training loss", colour: spellerColour, points: averaged(t.spellerLoss)},
		{title: "guesser: validation games won, %", colour: guesserColour, points: t.winRate, marked: true, baseline: baseline},
		{title: "speller: validation nats per word", colour: spellerColour, points: t.nats, marked: true},
	} {
		p.draw(&picture, xy{float64(i % 2 * panelWidth), float64(i / 2 * panelHeight)})
	}
	if strings.EqualFold(filepath.Ext(name), ".svg") {
		return picture.writeSVG(w)
	}
	return picture.writePNG(w)
}

// panel is one plot of the picture.
type panel struct {
	title    string
	colour   color.RGBA
	points   []xy
	marked   bool
	baseline *float64 // ngram's value, drawn as a level line; nil for none
}

// draw draws the panel with its top left corner at the given place.
func (p panel) draw(d *drawing, corner xy) {
	var steps, values []float64
	for _, point := range p.points {
		steps, values = append(steps, point.x), append(values, point.y)
	}
	if p.baseline != nil {
		values = append(values, *p.baseline)
	}
	x, y := spanning(steps), spanning(values)
	x.whole = true
	left, right := corner.x+marginLeft, corner.x+panelWidth-marginRight
	top, bottom := corner.y+marginTop, corner.y+panelHeight-marginBottom
	across := func(place float64) float64 { return left + place*(right-left) }
	up := func(place float64) float64 { return bottom - place*(bottom-top) }

	d.write(p.title, xy{across(0.5), top - 2*textGap}, centred)
	d.write("step", xy{across(0.5), bottom + 2*(textGap+textSize)}, centred)
	for _, t := range x.ticks(tickSteps) {
		d.line(gridColour, xy{across(t.At), top}, xy{across(t.At), bottom})
		d.write(t.Label, xy{across(t.At), bottom + textGap + textSize}, centred)
	}
	for _, t := range y.ticks(tickSteps) {
		d.line(gridColour, xy{left, up(t.At)}, xy{right, up(t.At)})
		d.write(t.Label, xy{left - textGap, up(t.At) + textSize/3}, flushRight)
	}
	if p.baseline != nil {
		level := up(y.place(*p.baseline))
		d.line(baselineColour, xy{left, level}, xy{right, level})
		d.write(fmt.Sprintf("ngram: %.1f", *p.baseline), xy{right - textGap, level + textGap/2 + textSize}, flushRight)
	}
	var path []xy
	for _, point := range p.points {
		path = append(path, xy{across(x.place(point.x)), up(y.place(point.y))})
	}
	d.line(p.colour, path...)
	if p.marked || len(path) == 1 {
		d.dots(p.colour, path)
	}
}

// averaged replaces runs of neighbouring points by their means, leaving at most curvePoints.
func averaged(points []xy) []xy {
	var means []xy
	for run := range slices.Chunk(points, len(points)/curvePoints+1) {
		var sum xy
		for _, point := range run {
			sum.x, sum.y = sum.x+point.x, sum.y+point.y
		}
		means = append(means, xy{sum.x / float64(len(run)), sum.y / float64(len(run))})
	}
	return means
}
