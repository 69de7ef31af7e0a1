package cli

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/hangman/hangman/cmd/internal/answer"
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
	text.WriteString(boardText(hint.Pattern, hint.Wrong, hint.LivesLeft))
	fmt.Fprintf(&text, "Guess: %s   (stage: %s)\n", highlight(hint.Letter), hint.Stage)
	if hint.WinChance != nil {
		fmt.Fprintf(&text, "Chance of winning: %s\n", answer.Percent(*hint.WinChance))
	}
	if hint.Note != "" {
		fmt.Fprintf(&text, "Note: %s\n", answer.Plain(hint.Note))
	}

	full, title := 1.0, "chance of being in the secret"
	if _, ok := hint.Chance(); !ok {
		full, title = hint.Letters[0].Value(), "scores, not chances"
	}
	fmt.Fprintf(&text, "\nBest letters (%s)\n", title)
	for _, letter := range hint.Letters {
		row := fmt.Sprintf("  %s  %s  %4s", letter.Letter, bar(letter.Value()/full), valueText(letter))
		if letter.Letter == hint.Letter {
			if letter.Value() < hint.Letters[0].Value() {
				row += "  best when looking ahead"
			}
			row = highlight(row)
		}
		fmt.Fprintln(&text, row)
	}
	text.WriteString(wordsText(hint.Words))
	return text.String()
}

// boardText shows a board as it was read, spaced out so that blanks can be counted.
func boardText(pattern, wrong string, livesLeft int) string {
	cells := strings.Join(strings.Split(pattern, ""), " ")
	return fmt.Sprintf("Board: %s\nWrong: %s   Lives left: %d\n\n", answer.Plain(cells), cmp.Or(wrong, "none"), livesLeft)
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
		return answer.Percent(*letter.Chance)
	case letter.Value() >= 100:
		return fmt.Sprintf("%.0f", letter.Value())
	}
	return fmt.Sprintf("%.3f", letter.Value())
}

func wordsText(words []answer.Word) string {
	if len(words) == 0 {
		return ""
	}
	var text strings.Builder
	text.WriteString("\nLikeliest words\n")
	for _, word := range words {
		source := "made up"
		if word.Listed {
			source = "listed"
		}
		// All fit the same board, so they line up without padding.
		fmt.Fprintf(&text, "  %s  %4s  %s\n", answer.Plain(word.Word), answer.Percent(word.Chance), source)
	}
	return text.String()
}
