package report

import (
	"bytes"
	_ "embed" // for the page's template
	"encoding/base64"
	"fmt"
	"html/template"
	"io"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/hangman/hangman/cmd/internal/answer"
)

//go:embed page.html
var pageTemplate string

// Chart sizes, in points.
const (
	chartWidth  = 620
	chartHeight = 300
	pairHeight  = 26
)

type page struct {
	Headline string
	Partial  bool
	Facts    [][]string
	Sections []section
}

type section struct {
	Title, Help string
	Chart       template.URL
	Table       table
	Folded      bool // the table only repeats the chart
	Boards      bool // the table holds patterns
}

// WriteHTML writes the results as one page that needs no other file and runs no script.
func (s Summary) WriteHTML(w io.Writer) error {
	sections, err := s.sections()
	if err != nil {
		return fmt.Errorf("drawing a chart: %w", err)
	}
	tmpl, err := template.New("page").Funcs(template.FuncMap{"plain": answer.Plain}).Parse(pageTemplate)
	if err != nil {
		return err
	}
	return tmpl.Execute(w, page{Headline: s.headline(), Partial: s.Partial, Facts: s.facts(), Sections: sections})
}

func (s Summary) sections() ([]section, error) {
	wins := s.winsTable()
	sections := []section{{Title: wins.Title, Table: wins}}
	var failed error
	addChart := func(sec section, height vg.Length, chart func() (*plot.Plot, error)) {
		if len(sec.Table.Rows) == 0 || failed != nil {
			return
		}
		var p *plot.Plot
		if p, failed = chart(); failed == nil {
			sec.Chart, failed = dataURL(p, height)
		}
		sections = append(sections, sec)
	}

	pairs, lengths := s.pairsTable(), s.lengthsTable()
	addChart(section{
		Title: pairs.Title, Table: pairs,
		Help: "Both strategies played the same words. An interval that misses the dashed line is a real difference.",
	}, vg.Length(pairHeight*(len(s.Pairs)+2)+pairHeight/2), s.pairsChart)
	addChart(section{
		Title: lengths.Title, Table: lengths, Folded: true,
		Help: "The rarest long secrets count towards the last point.",
	}, chartHeight, s.lengthsChart)
	for _, f := range forecasts() {
		addChart(section{
			Title: f.title, Table: s.calibrationTable(f), Folded: true,
			Help: fmt.Sprintf("Honest chances lie on the dashed line. A tenth with fewer than %d moves is not drawn.", wellFilled),
		}, chartHeight, func() (*plot.Plot, error) { return s.calibrationChart(f) })
	}
	if len(s.Hardest) > 0 {
		sections = append(sections, section{
			Title: "Hardest words", Table: s.hardestTable(), Boards: true,
			Help: "The secrets that beat the most strategies, and the board that each was left with.",
		})
	}
	return sections, failed
}

func (s Summary) hardestTable() table {
	t := table{Head: []string{"secret"}}
	for _, r := range s.Strategies {
		t.Head = append(t.Head, r.Name)
	}
	for _, word := range s.Hardest {
		row := []string{word.Secret}
		for _, board := range word.Boards {
			if board == word.Secret {
				board = "(won)"
			}
			row = append(row, board)
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// dataURL draws a chart as an SVG image. Inside an img element, nothing in it can act on the page.
func dataURL(p *plot.Plot, height vg.Length) (template.URL, error) {
	canvas := newSVG(chartWidth, height)
	drawWithLegend(p, draw.New(canvas))
	var svg bytes.Buffer
	if _, err := canvas.WriteTo(&svg); err != nil {
		return "", err
	}
	return template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(svg.Bytes())), nil
}
