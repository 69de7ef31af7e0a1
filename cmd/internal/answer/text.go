package answer

import (
	"fmt"
	"strings"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/internal/message"
)

// OneLine makes a clue or a name safe for a terminal, like [message.Plain], but turns line breaks into spaces.
func OneLine(text string) string { return message.Plain(strings.Join(strings.Fields(text), " ")) }

// Spaced puts a space between characters, so that blanks can be counted. [game.ParseBoard] reads the result back.
func Spaced(text string) string { return message.Plain(strings.Join(strings.Split(text, ""), " ")) }

// Count writes a number with its noun: "1 miss", "2 misses".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// Candidates writes words with their chances, on one line: "pike (12%), pime (1%, made up)".
func Candidates(candidates []game.Candidate) string {
	items := make([]string, len(candidates))
	for i, c := range candidates {
		source := ""
		if !c.Listed {
			source = ", made up"
		}
		items[i] = fmt.Sprintf("%s (%s%s)", message.Plain(c.Shown()), message.Percent(c.Chance), source)
	}
	return strings.Join(items, ", ")
}

// RivalRank completes the sentence "The secret …" with the secret's rank among the likeliest words of a lost game.
func RivalRank(rivals host.Rivals) string {
	fitted := Count(rivals.Fits, "known word", "known words") + " fitted"
	if rivals.Rank == 0 {
		return fmt.Sprintf("was not among the solver's %d likeliest; %s", ensemble.MaxWords, fitted)
	}
	return fmt.Sprintf("was number %d among the solver's likeliest; %s", rivals.Rank, fitted)
}

// Understood says how a category was understood: "fruit, such as apple, banana, pear".
func Understood(c game.Category) string {
	text := c.Name
	switch c.Reading {
	case game.Related:
		text = `words related to "` + text + `"`
	case game.SaysNothing:
		text = "anything at all"
	case game.Unread:
		text = `no word of "` + text + `" is known, so the solver would play without it`
	}
	if len(c.Examples) > 0 {
		text += ", such as " + strings.Join(c.Examples, ", ")
	}
	return message.Plain(text)
}
