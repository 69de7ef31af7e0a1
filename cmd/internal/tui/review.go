package tui

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/internal/message"
)

// maxSpacedPattern is the longest pattern that leaves a row room for gaps between its characters.
const maxSpacedPattern = 12

// reviewLines say how the solver fares alone, and show each of the person's moves beside the solver's choice. Hinted
// holds the indexes of the moves that followed a hint.
func reviewLines(review host.Review, hinted []int, p Look) []string {
	alone := "Alone, the solver loses this one."
	if review.Solver.Won {
		alone = "Alone, the solver wins it " + effort(review.Solver.Guesses, review.Solver.Misses) + "."
	}
	rows := [][]string{{"#", "board", "you", "chance", "", "solver", "chance", "", "yours was"}}
	for i, turn := range review.Turns {
		pattern := message.Plain(turn.Pattern)
		if utf8.RuneCountInString(turn.Pattern) <= maxSpacedPattern {
			pattern = answer.Spaced(turn.Pattern)
		}
		row := slices.Concat([]string{strconv.Itoa(i + 1), pattern}, choiceCells(turn.Yours, p), choiceCells(turn.Solver, p), []string{string(turn.Verdict)})
		if slices.Contains(hinted, i) {
			row = append(row, p.faint("hint"))
		}
		rows = append(rows, row)
	}
	return slices.Concat(rivalLines(review.Rivals), []string{alone, ""}, alignColumns(rows))
}

// rivalLines name the words that still fitted a lost game, if they are known.
func rivalLines(rivals *host.Rivals) []string {
	if rivals == nil {
		return nil
	}
	return []string{"Still fitting: " + answer.Candidates(rivals.Words), "The secret " + answer.RivalRank(*rivals) + "."}
}

func choiceCells(choice host.Choice, p Look) []string {
	return []string{message.Plain(choice.Guess), percentOrDash(choice.Chance), outcome(choice.Hit, p)}
}

func percentOrDash(chance *float64) string {
	if chance == nil {
		return "-"
	}
	return message.Percent(*chance)
}

// alignColumns lines up columns like text/tabwriter, but ignores colour codes and allows for wide characters.
func alignColumns(rows [][]string) []string {
	const gap = 2
	widths := map[int]int{}
	for _, row := range rows {
		for column, text := range row {
			widths[column] = max(widths[column], ansi.StringWidth(text))
		}
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		var line strings.Builder
		for column, text := range row {
			line.WriteString(padded(text, widths[column]+gap))
		}
		lines[i] = strings.TrimRight(line.String(), " ")
	}
	return lines
}
