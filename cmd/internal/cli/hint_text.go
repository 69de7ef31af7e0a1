package cli

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/cmd/internal/report"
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
	text.WriteString(factLine("Why", hint.Why))
	if hint.Solution != "" {
		fmt.Fprintf(&text, "Or solve it: %s\n", highlight(message.Plain(hint.ShownSolution())))
	}
	if hint.WinChance != nil {
		fmt.Fprintf(&text, "Chance of winning: %s\n", message.Percent(*hint.WinChance))
	}
	if hint.Fits != nil && len(hint.Parts) == 0 {
		fmt.Fprintf(&text, "Known words that fit: %d\n", *hint.Fits)
	}
	if hint.Category != nil && hint.Category.Reading != game.Unread { // a note tells of that
		fmt.Fprintf(&text, "Category: %s\n", answer.Understood(*hint.Category))
	}
	text.WriteString(factLine("Learnt", hint.Learnt.Text))
	text.WriteString(factLine("Assumes", hint.Assumes))
	text.WriteString(factLine("Note", answer.NotesText(hint.Notes)))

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
	fmt.Fprintf(&text, "Board: %s\nWrong: %s   Lives left: %d\n", answer.Spaced(board.Pattern), cmp.Or(board.Wrong, "none"), board.LivesLeft)
	text.WriteString(factLine("Given", board.Given))
	text.WriteString(factLine("Wrong words", strings.Join(board.WrongWords, ", ")))
	text.WriteString(factLine("Excluded", strings.Join(board.Exclude, ", ")))
	return text.String() + "\n"
}

// factLine is a labelled line, or nothing if the value is empty.
func factLine(label, value string) string {
	if value == "" {
		return ""
	}
	return label + ": " + message.Plain(value) + "\n"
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
	for _, word := range words {
		source := "made up"
		if word.Listed {
			source = "listed"
		}
		fmt.Fprintf(&text, "\t%s\t%4s\t%s\n", message.Plain(word.Shown()), message.Percent(word.Chance), source)
	}
	return "\nLikeliest words\n" + report.Align(text.String())
}

// partsText gives each unsolved word of a phrase a line of its own candidates.
func partsText(parts []game.Part) string {
	if len(parts) == 0 {
		return ""
	}
	var text strings.Builder
	for _, part := range parts {
		candidates := make([]string, len(part.Words))
		for i, word := range part.Words {
			candidates[i] = word.Shown() + " " + message.Percent(word.Chance)
			if !word.Listed {
				candidates[i] += " (made up)"
			}
		}
		fmt.Fprintf(&text, "\t%s\t%s\n", message.Plain(part.Pattern), message.Plain(strings.Join(candidates, ", ")))
	}
	return "\nWord by word\n" + report.Align(text.String())
}
