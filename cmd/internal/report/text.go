// Package report shows the summary of a match, as text or as a web page. It also shows a training run's progress.
package report

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/hangman/hangman/cmd/internal/match"
	"github.com/hangman/hangman/internal/message"
)

// results puts a summary into words, tables and charts.
type results struct{ match.Summary }

// WriteText writes the results for a terminal. The win rates and the verdict come last, where they stay in view.
func WriteText(w io.Writer, summary match.Summary) error {
	s := results{summary}
	tables := []table{{Title: s.headline(), Rows: s.facts()}, s.lengthsTable()}
	for _, f := range forecasts() {
		tables = append(tables, s.calibrationTable(f))
	}
	wins := s.winsTable()
	if s.Partial {
		wins.Title += " (partial)"
	}
	tables = append(tables, wins, s.pairsTable())

	var parts []string
	for _, t := range tables {
		if len(t.Rows) > 0 {
			parts = append(parts, t.text())
		}
	}
	for _, sentence := range append(s.unrankedNotes(), s.verdict()) {
		parts = append(parts, message.Plain(sentence)+"\n")
	}
	_, err := io.WriteString(w, strings.Join(parts, "\n"))
	return err
}

func (t table) text() string {
	var text strings.Builder
	for _, row := range append([][]string{t.Head}, t.Rows...) {
		for _, cell := range row {
			fmt.Fprint(&text, "\t", message.Plain(cell))
		}
		if row != nil {
			fmt.Fprintln(&text)
		}
	}
	return t.Title + "\n" + Align(text.String())
}

// Align lines up the cells between tabs, two spaces apart. A line that starts with a tab is indented.
func Align(lines string) string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprint(columns, lines)
	columns.Flush()
	return text.String()
}
