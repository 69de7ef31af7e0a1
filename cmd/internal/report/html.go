package report

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/cmd/internal/match"
	"github.com/hangman/hangman/internal/message"
)

var (
	//go:embed page.html
	pageTemplate string
	//go:embed page.css
	pageStyle string
)

type page struct {
	Style             template.CSS
	Verdict, Headline string
	Partial           bool
	Unranked          []string
	Sections          []section
}

// section is one part of the page. It shows a chart with its table folded away or, if it has no chart, its facts or its
// table.
type section struct {
	Title, Help string
	Bars        *barChart
	Chart       *lineChart
	Facts       [][]string
	Table       table
}

// WriteHTML writes the results as one page that needs no other file and runs no script.
func WriteHTML(w io.Writer, summary match.Summary) error {
	funcs := template.FuncMap{
		"plain": message.Plain,
		"x":     func(place float64) string { return fmt.Sprintf("%.2f%%", 100*place) },
		"y":     func(place float64) string { return fmt.Sprintf("%.2f%%", 100*(1-place)) },
	}
	tmpl := template.Must(template.New("page").Funcs(funcs).Parse(pageTemplate))
	s := results{summary}
	return tmpl.Execute(w, page{
		Style: template.CSS(pageStyle), Verdict: s.verdict(), Headline: s.headline(), Partial: s.Partial,
		Unranked: s.unrankedNotes(), Sections: s.sections(),
	})
}

func (s results) sections() []section {
	sections := []section{{Title: "Games won", Help: "Each with its 95% interval.", Bars: s.winBars(), Table: s.winsTable()}}
	if pairs := s.pairsTable(); pairs.Rows != nil {
		sections = append(sections, section{
			Title: pairs.Title, Bars: s.pairBars(), Table: pairs,
			Help: "Both played the same words. A 95% interval that misses the dashed line is a real difference.",
		})
	}
	lengths := s.lengthsTable()
	sections = append(sections, section{Title: "What was played", Facts: s.facts()}, section{
		Title: lengths.Title, Chart: s.lengthsChart(), Table: lengths,
		Help: fmt.Sprintf("A hollow point rests on fewer than %d games, counted under the chart. "+
			"The rarest long secrets count towards the last point.", minSample),
	})
	for _, f := range forecasts() {
		if figures := s.calibrationTable(f); figures.Rows != nil {
			sections = append(sections, section{
				Title: f.title, Chart: s.calibrationChart(f), Table: figures,
				Help: fmt.Sprintf("Honest chances lie on the diagonal. A hollow point rests on fewer than %d moves, counted beside it.", minSample),
			})
		}
	}
	if len(s.Hardest) > 0 {
		sections = append(sections, section{
			Title: "Hardest words", Table: s.hardestTable(),
			Help: "The secrets that beat the most strategies, and the board that each was left with. hangman play --replay LOG WORD shows the moves.",
		})
	}
	if rivals := s.rivalsTable(); rivals.Rows != nil {
		sections = append(sections, section{Title: "Rivals", Table: rivals, Help: "What else those lost boards could have been."})
	}
	return sections
}

func (s results) hardestTable() table {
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

func (s results) rivalsTable() table {
	t := table{Head: []string{"secret", "strategy", "still fitting", "the secret"}}
	for _, word := range s.Hardest {
		for i, rivals := range word.Rivals {
			if rivals != nil {
				t.Rows = append(t.Rows, []string{word.Secret, s.Strategies[i].Name, answer.Candidates(rivals.Words), answer.RivalRank(*rivals)})
			}
		}
	}
	return t
}
