package report

import (
	"fmt"
	"html"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

const (
	lineWidth, dotWidth = 1.5, 6 // points
	pixelsPerPoint      = 120.0 / 72
)

// drawing holds the learning curve's lines and text, to be written as SVG or PNG. The package does not use gonum/plot:
// that would add megabytes of fonts to a program that has a limit on its size, and its charts would not fit a phone or
// follow a dark theme.
type drawing struct {
	strokes []stroke
	labels  []label
}

// stroke is a path drawn with a round pen. A stroke of no length is a dot.
type stroke struct {
	colour color.RGBA
	width  float64
	path   []xy
}

type label struct {
	text   string
	at     xy // on the baseline
	anchor anchor
}

// anchor says which part of a label is at its place.
type anchor struct {
	svg   string
	share float64 // the share of the label's width that lies left of the place
}

var centred, flushRight = anchor{"middle", 0.5}, anchor{"end", 1}

func (d *drawing) line(colour color.RGBA, path ...xy) {
	d.strokes = append(d.strokes, stroke{colour, lineWidth, path})
}

func (d *drawing) dots(colour color.RGBA, places []xy) {
	for _, at := range places {
		d.strokes = append(d.strokes, stroke{colour, dotWidth, []xy{at, at}})
	}
}

func (d *drawing) write(text string, at xy, anchor anchor) {
	d.labels = append(d.labels, label{text, at, anchor})
}

func (d *drawing) writeSVG(w io.Writer) error {
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]dpt" height="%[2]dpt" viewBox="0 0 %[1]d %[2]d"`, curveWidth, curveHeight)
	fmt.Fprintf(&svg, ` font-family="sans-serif" font-size="%d" stroke-linecap="round" stroke-linejoin="round">`+"\n", textSize)
	fmt.Fprintln(&svg, `<rect width="100%" height="100%" fill="white"/>`)
	for _, s := range d.strokes {
		fmt.Fprintf(&svg, `<polyline fill="none" stroke="rgb(%d,%d,%d)" stroke-width="%g" points="`, s.colour.R, s.colour.G, s.colour.B, s.width)
		for _, at := range s.path {
			fmt.Fprintf(&svg, "%.1f,%.1f ", at.x, at.y)
		}
		fmt.Fprintln(&svg, `"/>`)
	}
	for _, l := range d.labels {
		fmt.Fprintf(&svg, `<text x="%.1f" y="%.1f" text-anchor="%s">%s</text>`+"\n", l.at.x, l.at.y, l.anchor.svg, html.EscapeString(l.text))
	}
	fmt.Fprintln(&svg, "</svg>")
	_, err := io.WriteString(w, svg.String())
	return err
}

func (d *drawing) writePNG(w io.Writer) error {
	typeface, err := opentype.Parse(goregular.TTF)
	if err != nil {
		return err
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: textSize, DPI: 72 * pixelsPerPoint})
	if err != nil {
		return err
	}
	picture := image.NewRGBA(image.Rect(0, 0, pixels(curveWidth), pixels(curveHeight)))
	draw.Draw(picture, picture.Bounds(), image.White, image.Point{}, draw.Src)
	for _, s := range d.strokes {
		for i := 1; i < len(s.path); i++ {
			s.paint(picture, s.path[i-1], s.path[i])
		}
	}
	pen := font.Drawer{Dst: picture, Src: image.Black, Face: face}
	for _, l := range d.labels {
		shift := float64(pen.MeasureString(l.text).Round()) * l.anchor.share
		pen.Dot = fixed.P(pixels(l.at.x)-int(shift), pixels(l.at.y))
		pen.DrawString(l.text)
	}
	return png.Encode(w, picture)
}

func pixels(points float64) int { return int(math.Round(points * pixelsPerPoint)) }

// paint fills the outline of one segment: a half circle around each end, joined.
func (s stroke) paint(picture draw.Image, from, to xy) {
	const arcSteps = 8
	box := image.Rect(pixels(from.x), pixels(from.y), pixels(to.x), pixels(to.y)).Inset(-pixels(s.width))
	outline := vector.NewRasterizer(box.Dx(), box.Dy())
	heading := math.Atan2(to.y-from.y, to.x-from.x)
	lineTo := outline.MoveTo // for the first corner only
	for half, end := range []xy{to, from} {
		for step := range arcSteps + 1 {
			sin, cos := math.Sincos(heading + math.Pi*(float64(half)+float64(step)/arcSteps-0.5))
			x, y := (end.x+cos*s.width/2)*pixelsPerPoint, (end.y+sin*s.width/2)*pixelsPerPoint
			lineTo(float32(x)-float32(box.Min.X), float32(y)-float32(box.Min.Y))
			lineTo = outline.LineTo
		}
	}
	outline.ClosePath()
	outline.Draw(picture, box, image.NewUniform(s.colour), image.Point{})
}
