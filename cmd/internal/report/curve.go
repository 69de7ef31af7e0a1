package report

import (
	"fmt"
	"image/color"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hangman/hangman/lstm"
)

// The picture's layout, in points: four panels, each a plot inside margins for its labels.
const (
	curveWidth, curveHeight = 860, 480
	panelWidth, panelHeight = curveWidth / 2, curveHeight / 2
	marginLeft, marginRight = 56, 24
	marginTop, marginBottom = 36, 44
	textSize                = 11
	textGap                 = 6

	curvePoints = 200 // more steps than this are averaged, which also steadies the line
)

var (
	guesserColour  = color.RGBA{0x00, 0x72, 0xb2, 0xff}
	spellerColour  = color.RGBA{0xe6, 0x9f, 0x00, 0xff}
	baselineColour = color.RGBA{0x66, 0x66, 0x66, 0xff}
	gridColour     = color.RGBA{0xe4, 0xe4, 0xe4, 0xff}
)

type xy struct{ x, y float64 }

// Curve is the learning curve of a training run.
type Curve struct {
	svg                                     bool
	guesserLoss, spellerLoss, winRate, nats []xy            // x is the step
	validation                              lstm.Validation // the last one
	baseline                                *float64        // nil before the first validation
}

// NewCurve starts a curve in the format that the file name asks for.
func NewCurve(name string) (*Curve, error) {
	extension := strings.ToLower(filepath.Ext(name))
	if extension != ".png" && extension != ".svg" {
		return nil, fmt.Errorf("the name %s must end in .png or .svg", name)
	}
	return &Curve{svg: extension == ".svg"}, nil
}

// Add records the training losses of a step and, if it is new, how the networks and ngram fare on the validation words.
func (c *Curve) Add(p lstm.Progress) {
	c.guesserLoss = appendFinite(c.guesserLoss, p.Step, p.GuesserLoss)
	c.spellerLoss = appendFinite(c.spellerLoss, p.Step, p.SpellerLoss)
	if v := p.Validation; v.Games > 0 && v != c.validation {
		c.winRate = appendFinite(c.winRate, v.Step, 100*v.WinRate)
		c.nats = appendFinite(c.nats, v.Step, v.Nats)
		c.validation, c.baseline = v, new(100*v.Baseline)
	}
}

// appendFinite leaves out what cannot be drawn, so that a run that diverged still gets its picture.
func appendFinite(points []xy, step int, value float64) []xy {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return points
	}
	return append(points, xy{float64(step), value})
}

// WritePicture draws the curve.
func (c *Curve) WritePicture(w io.Writer) error {
	var picture drawing
	for i, p := range []panel{
		{title: "guesser: training loss", colour: guesserColour, points: averaged(c.guesserLoss)},
		{title: "speller: training loss", colour: spellerColour, points: averaged(c.spellerLoss)},
		{title: "guesser: validation games won, %", colour: guesserColour, points: c.winRate, marked: true, baseline: c.baseline},
		{title: "speller: validation nats per word", colour: spellerColour, points: c.nats, marked: true},
	} {
		p.draw(&picture, xy{float64(i % 2 * panelWidth), float64(i / 2 * panelHeight)})
	}
	if c.svg {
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

// draw puts the panel's top left corner at the given place.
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
