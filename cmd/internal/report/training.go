package report

import (
	"fmt"
	"time"

	"github.com/hangman/hangman/lstm"
)

// Training records a training run's progress, and reports it as text and as a learning curve.
type Training struct {
	Only string // the one network that is trained, or "" for all

	last                                    lstm.Progress
	guesserLoss, spellerLoss, winRate, nats []xy // the learning curve; x is the step
}

// Add records a step's training losses, and its validation results if they are new.
func (t *Training) Add(p lstm.Progress) {
	t.guesserLoss = appendFinite(t.guesserLoss, p.Step, p.GuesserLoss)
	t.spellerLoss = appendFinite(t.spellerLoss, p.Step, p.SpellerLoss)
	if v := p.Validation; v.Games > 0 && v != t.last.Validation {
		t.winRate = appendFinite(t.winRate, v.Step, 100*v.WinRate)
		t.nats = appendFinite(t.nats, v.Step, v.Nats)
	}
	t.last = p
}

// Stepped reports whether the run has made a step.
func (t *Training) Stepped() bool { return t.last.Step > 0 }

// Status returns the run's progress, in a text short enough to fit beside a progress bar in 80 columns.
func (t *Training) Status() string {
	p := t.last
	status := fmt.Sprintf("%v left", p.Left.Round(time.Second))
	switch t.Only {
	case "":
		status += fmt.Sprintf(", loss %.3f/%.2f, %.0f boards/s", p.GuesserLoss, p.SpellerLoss, p.BoardsPerSecond)
	case "guesser":
		status += fmt.Sprintf(", loss %.3f, %.0f boards/s", p.GuesserLoss, p.BoardsPerSecond)
	case "speller":
		return status + fmt.Sprintf(", loss %.2f", p.SpellerLoss)
	default:
		return status + t.ranker(", the ranker saves %.2f nats per board")
	}
	if p.Validation.Games > 0 {
		status += fmt.Sprintf(", wins %.1f%%", 100*p.Validation.WinRate)
	}
	return status
}

// Line returns a longer form of [Training.Status], for a line of its own.
func (t *Training) Line() string {
	line := fmt.Sprintf("step %d (%.0f%%): %s", t.last.Step, 100*t.last.Done, t.Status())
	if t.last.Validation.Games > 0 {
		line += fmt.Sprintf(", %.2f nats per word", t.last.Validation.Nats)
	}
	if t.Only == "" {
		line += t.ranker(", the ranker saves %.2f nats per board")
	}
	return line
}

// ranker formats the ranker's gain, if the run has trained one.
func (t *Training) ranker(format string) string {
	if t.last.RankerGain == 0 {
		return ""
	}
	return fmt.Sprintf(format, t.last.RankerGain)
}

// Result says how the run ended. Its text continues the sentence that starts "Saved FILE".
func (t *Training) Result() string {
	p := t.last
	if p.Step == 0 {
		return ": its run was already complete. To train further, give a larger --steps or --duration."
	}
	result := fmt.Sprintf(" after step %d (%v).", p.Step, p.Elapsed.Round(time.Second))
	if v := p.Validation; v.Games > 0 {
		result += fmt.Sprintf(" On %d validation words the guesser alone wins %.1f%% where ngram wins %.1f%%, and the speller costs %.2f nats per word.",
			v.Games, 100*v.WinRate, 100*v.Baseline, v.Nats)
	}
	return result + t.ranker(" The ranker saves %.2f nats per board over the n-gram models.")
}
