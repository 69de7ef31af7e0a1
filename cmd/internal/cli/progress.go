package cli

import (
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const (
	barSteps     = 1000
	barWidth     = 8
	barMargin    = barWidth + 10 // the bar, its ends and its percentage
	usualColumns = 80
	redrawEvery  = 100 * time.Millisecond
)

// progress is a bar on standard error. A nil one draws nothing.
type progress struct {
	bar      *progressbar.ProgressBar
	terminal *os.File
	drawn    time.Time
}

// newProgress returns nil unless standard error is a terminal.
func (s streams) newProgress() *progress {
	file, ok := s.err.(*os.File)
	if !ok || !isTerminal(file) {
		return nil
	}
	return &progress{terminal: file, bar: progressbar.NewOptions(barSteps,
		progressbar.OptionSetWriter(file),
		progressbar.OptionSetWidth(barWidth),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionSetElapsedTime(false),
		progressbar.OptionShowDescriptionAtLineEnd(),
	)}
}

// show redraws the bar, unless it was just drawn. Done is from 0 to 1, and status gives ASCII text.
func (p *progress) show(done float64, status func() string) {
	if p == nil || time.Since(p.drawn) < redrawEvery {
		return
	}
	p.drawn = time.Now()
	text := status()
	text = text[:min(len(text), max(0, p.columns()-barMargin))] // a line that wraps cannot be redrawn
	// A full bar would stop redrawing, and a bar that fails to draw must not stop the work.
	_ = p.bar.Set(min(barSteps-1, int(done*barSteps)))
	p.bar.Describe(text)
}

// clear blanks the whole line, since the terminal may have echoed ^C after the bar.
func (p *progress) clear() {
	if p != nil {
		fmt.Fprintf(p.terminal, "\r%*s\r", p.columns()-1, "")
	}
}

func (p *progress) columns() int {
	if columns, _, err := term.GetSize(int(p.terminal.Fd())); err == nil && columns > 0 {
		return columns
	}
	return usualColumns
}
