package answer

import (
	"fmt"
	"strings"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/host"
)

// RivalWords names the likeliest words of a lost game, on one line.
func RivalWords(rivals host.Rivals) string {
	items := make([]string, len(rivals.Words))
	for i, w := range rivals.Words {
		items[i] = Word{Word: w.Word, Chance: w.Chance, Listed: w.Listed}.Text()
	}
	return strings.Join(items, ", ")
}

// RivalRank completes "the secret …" with its place among them.
func RivalRank(rivals host.Rivals) string {
	fitted := fmt.Sprintf("%d known words fitted", rivals.Fits)
	if rivals.Fits == 1 {
		fitted = "1 known word fitted"
	}
	if rivals.Rank == 0 {
		return fmt.Sprintf("was not among the solver's %d likeliest; %s", ensemble.MaxWords, fitted)
	}
	return fmt.Sprintf("was the solver's number %d; %s", rivals.Rank, fitted)
}
