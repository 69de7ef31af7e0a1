package report

import (
	"image/color"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"
)

// series is one named line of a chart.
type series struct {
	name   string
	style  int // the same number gives the same colour and mark in every chart
	points plotter.XYs
	marked bool
}

// newPlot returns empty axes in the look that all pictures share.
func newPlot(xLabel, yLabel string) *plot.Plot {
	p := plot.New()
	p.X.Label.Text, p.Y.Label.Text = xLabel, yLabel
	for _, f := range []*font.Font{
		&p.X.Label.TextStyle.Font, &p.Y.Label.TextStyle.Font, &p.X.Tick.Label.Font, &p.Y.Tick.Label.Font, &p.Legend.TextStyle.Font,
	} {
		f.Variant, f.Size = "Sans", 11
	}
	p.X.Tick.Marker, p.Y.Tick.Marker = plot.TickerFunc(roundTicks), plot.TickerFunc(roundTicks)
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = color.Gray{Y: 228}, color.Gray{Y: 228}
	p.Add(grid)
	return p
}

// roundTicks labels the multiples of 1, 2 or 5 times a power of ten; the library's own choice often
// labels only three odd values.
func roundTicks(low, high float64) []plot.Tick {
	const mostTicks = 10
	power := math.Pow(10, math.Floor(math.Log10((high-low)/mostTicks)))
	var step float64
	for _, multiple := range []float64{1, 2, 5, 10} {
		if step = multiple * power; (high-low)/step <= mostTicks {
			break
		}
	}
	var ticks []plot.Tick
	for i := int(math.Ceil(low / step)); float64(i)*step <= high; i++ {
		value := float64(i) * step
		ticks = append(ticks, plot.Tick{Value: value, Label: strconv.FormatFloat(value, 'f', -1, 32)})
	}
	return ticks
}

// colour returns a colour of the Okabe-Ito palette, which colour-blind readers can tell apart.
func colour(style int) color.Color {
	palette := []color.RGBA{
		{0x00, 0x72, 0xb2, 0xff}, {0xe6, 0x9f, 0x00, 0xff}, {0x00, 0x9e, 0x73, 0xff}, {0xd5, 0x5e, 0x00, 0xff},
		{0xcc, 0x79, 0xa7, 0xff}, {0x56, 0xb4, 0xe9, 0xff}, {0x00, 0x00, 0x00, 0xff}, {0x99, 0x99, 0x99, 0xff},
	}
	return palette[style%len(palette)]
}

func mark(style int) draw.GlyphStyle {
	shapes := []draw.GlyphDrawer{draw.CircleGlyph{}, draw.BoxGlyph{}, draw.PyramidGlyph{}, draw.RingGlyph{}, draw.CrossGlyph{}}
	return draw.GlyphStyle{Color: colour(style), Radius: 3, Shape: shapes[style%len(shapes)]}
}

// addTo draws the series and names it in the legend.
func (s series) addTo(p *plot.Plot) error {
	if len(s.points) == 0 {
		return nil
	}
	line, marks, err := plotter.NewLinePoints(s.points)
	if err != nil {
		return err
	}
	line.Color, line.Width, marks.GlyphStyle = colour(s.style), 1.5, mark(s.style)
	if s.marked || len(s.points) == 1 {
		p.Add(line, marks)
		p.Legend.Add(s.name, line, marks)
	} else {
		p.Add(line)
		p.Legend.Add(s.name, line)
	}
	return nil
}

// addGuide draws a dashed line to compare the data with.
func addGuide(p *plot.Plot, from, to plotter.XY) {
	guide := &plotter.Line{XYs: plotter.XYs{from, to}}
	guide.LineStyle = draw.LineStyle{Color: color.Gray{Y: 110}, Width: 1, Dashes: []vg.Length{4, 3}}
	p.Add(guide)
}

// countOnX keeps only whole numbers on the horizontal axis.
func countOnX(p *plot.Plot) {
	p.X.Tick.Marker = plot.TickerFunc(func(low, high float64) []plot.Tick {
		return slices.DeleteFunc(roundTicks(low, high), func(t plot.Tick) bool { return t.Value != math.Trunc(t.Value) })
	})
}

// drawWithLegend draws a plot with its legend in a margin on the right, where it hides no data.
func drawWithLegend(p *plot.Plot, canvas draw.Canvas) {
	const legendWidth, padding = 90, 8
	canvas = draw.Crop(canvas, padding, -padding, padding, -padding)
	legend := p.Legend
	legend.Top, legend.Left, legend.Padding = true, true, padding
	legend.Draw(draw.Crop(canvas, canvas.Size().X-legendWidth+padding, 0, 0, 0))
	p.Legend = plot.NewLegend()
	p.Draw(draw.Crop(canvas, 0, -legendWidth, 0, 0))
}

// svgCanvas names fonts of the same widths for viewers that lack Liberation Sans, which would
// otherwise pick a serif.
type svgCanvas struct{ *vgsvg.Canvas }

func newSVG(width, height vg.Length) svgCanvas { return svgCanvas{vgsvg.New(width, height)} }

func (c svgCanvas) WriteTo(w io.Writer) (int64, error) {
	const family = "font-family:Liberation Sans"
	var svg strings.Builder
	if _, err := c.Canvas.WriteTo(&svg); err != nil {
		return 0, err
	}
	n, err := io.WriteString(w, strings.ReplaceAll(svg.String(), family, family+",Arial,Helvetica,sans-serif"))
	return int64(n), err
}
