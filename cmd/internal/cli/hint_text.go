package cli

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
)

// hintBarCells is the width of a certain letter's bar.
const hintBarCells = 24

// hintText lays out an answer for a person.
func hintText(hint answer.Answer, colour bool) string {
	highlight := func(text string) string {
		if colour {
			return "\x1b[1;32m" + text + "\x1b[0m"
		}
		return text
	}
	var text strings.Builder
	text.WriteString(boardText(hint.Board))
	fmt.Fprintf(&text, "Guess: %s   (stage: %s)\n", highlight(hint.Letter), hint.Stage)
	if hint.Why != "" {
		fmt.Fprintf(&text, "Why: %s\n", hint.Why)
	}
	if hint.Solution != "" {
		fmt.Fprintf(&text, "Or solve it: %s\n", highlight(message.Plain(hint.ShownSolution())))
	}
	if hint.WinChance != nil {
		fmt.Fprintf(&text, "Chance of winning: %s\n", message.Percent(*hint.WinChance))
	}
	if hint.Fits != nil && len(hint.Parts) == 0 {
		fmt.Fprintf(&text, "Known words that fit: %d\n", *hint.Fits)
	}
	if hint.Category != nil {
		fmt.Fprintf(&text, "Category: %s\n", answer.Understood(*hint.Category))
	}
	if hint.Assumes != "" {
		fmt.Fprintf(&text, "Assumes: %s\n", message.Plain(hint.Assumes))
	}
	if hint.Note != "" {
		fmt.Fprintf(&text, "Note: %s\n", answer.NotesText(hint.Notes))
	}

	full, title := 1.0, "chance of being in the secret"
	if hint.Letters[0].Chance == nil {
		full, title = hint.Letters[0].Value(), "scores, not chances"
	}
	fmt.Fprintf(&text, "\nBest letters (%s)\n", title)
	for _, letter := range hint.Letters {
		row := fmt.Sprintf("  %s  %s  %4s", letter.Letter, bar(letter.Value()/full), valueText(letter))
		if letter.WinChance != nil {
			row += fmt.Sprintf("  wins %4s", message.Percent(*letter.WinChance))
		}
		if letter.Letter == hint.Letter {
			if letter.Value() < hint.Letters[0].Value() {
				row += "  best when looking ahead"
			}
			row = highlight(row)
		}
		fmt.Fprintln(&text, row)
	}
	text.WriteString(wordsText(hint.Words))
	text.WriteString(partsText(hint.Parts))
	return text.String()
}

// boardText shows a board as it was read, spaced out so that blanks can be counted.
func boardText(board answer.Board) string {
	var text strings.Builder
	cells := strings.Join(strings.Split(board.Pattern, ""), " ")
	fmt.Fprintf(&text, "Board: %s\nWrong: %s   Lives left: %d\n", message.Plain(cells), cmp.Or(board.Wrong, "none"), board.LivesLeft)
	for _, rule := range []struct{ label, value string }{
		{"Given", board.Given},
		{"Wrong words", strings.Join(board.WrongWords, ", ")},
		{"Excluded", strings.Join(board.Exclude, ", ")},
	} {
		if rule.value != "" {
			fmt.Fprintf(&text, "%s: %s\n", rule.label, message.Plain(rule.value))
		}
	}
	return text.String() + "\n"
}

func bar(share float64) string {
	cells := 0
	if share > 0 { // not so for NaN, which is what scores that are all zero give
		cells = int(math.Round(min(share, 1) * hintBarCells))
	}
	return strings.Repeat("█", cells) + strings.Repeat("·", hintBarCells-cells)
}

func valueText(letter answer.Letter) string {
	switch {
	case letter.Chance != nil:
		return message.Percent(*letter.Chance)
	case letter.Value() >= 100:
		return fmt.Sprintf("%.0f", letter.Value())
	}
	return fmt.Sprintf("%.3f", letter.Value())
}

func wordsText(words []game.Candidate) string {
	if len(words) == 0 {
		return ""
	}
	var text strings.Builder
	text.WriteString("\nLikeliest words\n")
	width := 0
	for _, word := range words {
		width = max(width, utf8.RuneCountInString(word.Shown()))
	}
	for _, word := range words {
		source := "made up"
		if word.Listed {
			source = "listed"
		}
		fmt.Fprintf(&text, "  %-*s  %4s  %s\n", width, message.Plain(word.Shown()), message.Percent(word.Chance), source)
	}
	return text.String()
}

// partsText gives each unsolved word of a phrase a line of its own candidates.
func partsText(parts []game.Part) string {
	if len(parts) == 0 {
		return ""
	}
	width := 0
	for _, part := range parts {
		width = max(width, utf8.RuneCountInString(part.Pattern))
	}
	var text strings.Builder
	text.WriteString("\nWord by word\n")
	for _, part := range parts {
		candidates := make([]string, len(part.Words))
		for i, word := range part.Words {
			candidates[i] = word.Shown() + " " + message.Percent(word.Chance)
			if !word.Listed {
				candidates[i] += " (made up)"
			}
		}
		fmt.Fprintf(&text, "  %-*s  %s\n", width, message.Plain(part.Pattern), message.Plain(strings.Join(candidates, ", ")))
	}
	return text.String()
}
