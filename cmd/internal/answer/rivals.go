package answer

import (
	"fmt"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/host"
)

// RivalWords names the likeliest words of a lost game, on one line.
func RivalWords(rivals host.Rivals) string { return Candidates(rivals.Words) }

// RivalRank completes "the secret …" with its place among them.
func RivalRank(rivals host.Rivals) string {
	fitted := Count(rivals.Fits, "known word", "known words") + " fitted"
	if rivals.Rank == 0 {
		return fmt.Sprintf("was not among the solver's %d likeliest; %s", ensemble.MaxWords, fitted)
	}
	return fmt.Sprintf("was the solver's number %d; %s", rivals.Rank, fitted)
}
