package cli

import (
	"fmt"
	"time"

	"github.com/hangman/hangman/cmd/internal/report"
	"github.com/hangman/hangman/lstm"
)

// lineEvery spaces the progress lines when standard error is not a terminal.
const lineEvery = 30 * time.Second

// trainingMonitor shows a training run as it goes, and records its learning curve.
type trainingMonitor struct {
	streams
	bar   *progress
	curve *report.Curve // nil: none was asked for
	only  string        // the one network that is trained, if --only names it
	last  lstm.Progress
	said  time.Time
}

func (m *trainingMonitor) step(p lstm.Progress) {
	validated := p.Validation.Games > 0 && p.Validation != m.last.Validation
	m.last = p
	if m.curve != nil {
		m.curve.AddStep(p.Step, p.GuesserLoss, p.SpellerLoss)
		if validated {
			m.curve.AddValidation(p.Validation.Step, p.Validation.WinRate, p.Validation.Baseline, p.Validation.Nats)
		}
	}
	if m.bar != nil {
		m.bar.show(p.Done, m.status)
	} else if time.Since(m.said) >= lineEvery {
		m.said = time.Now()
		m.say("step %d (%.0f%%): %s%s", p.Step, 100*p.Done, m.status(), m.details())
	}
}

// status fits beside the bar in 80 columns.
func (m *trainingMonitor) status() string {
	p := m.last
	status := fmt.Sprintf("%v left", p.Left.Round(time.Second))
	switch m.only {
	case "":
		status += fmt.Sprintf(", loss %.3f/%.2f, %.0f boards/s", p.GuesserLoss, p.SpellerLoss, p.BoardsPerSecond)
	case "guesser":
		status += fmt.Sprintf(", loss %.3f, %.0f boards/s", p.GuesserLoss, p.BoardsPerSecond)
	case "speller":
		return status + fmt.Sprintf(", loss %.2f", p.SpellerLoss)
	default:
		return status + m.ranker(", the ranker saves %.2f nats per board")
	}
	if p.Validation.Games > 0 {
		status += fmt.Sprintf(", wins %.1f%%", 100*p.Validation.WinRate)
	}
	return status
}

// details is what a line has room for, and the bar has not.
func (m *trainingMonitor) details() (details string) {
	if m.last.Validation.Games > 0 {
		details = fmt.Sprintf(", %.2f nats per word", m.last.Validation.Nats)
	}
	if m.only == "" {
		details += m.ranker(", the ranker saves %.2f nats per board")
	}
	return details
}

// ranker formats the ranker's gain, if the run has trained one.
func (m *trainingMonitor) ranker(format string) string {
	if m.last.RankerGain == 0 {
		return ""
	}
	return fmt.Sprintf(format, m.last.RankerGain)
}

// result completes the sentence "Saved FILE".
func (m *trainingMonitor) result() string {
	p := m.last
	if p.Step == 0 {
		return ": its run had no steps left. A larger --steps or --duration trains on."
	}
	result := fmt.Sprintf(" after step %d (%v).", p.Step, p.Elapsed.Round(time.Second))
	if v := p.Validation; v.Games > 0 {
		result += fmt.Sprintf(" On %d validation words the guesser alone wins %.1f%% where ngram wins %.1f%%, and the speller costs %.2f nats per word.",
			v.Games, 100*v.WinRate, 100*v.Baseline, v.Nats)
	}
	return result + m.ranker(" The ranker saves %.2f nats per board over the n-gram models.")
}
