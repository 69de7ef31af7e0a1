package host

import (
	_ "embed" // for the international words
	"slices"
	"strings"

	"github.com/hangman/hangman/words"
)

// internationalText has a line of credit, and then the sorted words that many languages' lists share.
//
//go:embed international.txt
var internationalText string

// withoutNames takes international words, such as "jessica" and "windows", from a built-in language's.
// Those lists count running text, in which names are common; the English one ranks them low.
func withoutNames(common []word, list *words.List) []word {
	if code := list.Language(); code == "" || code == "en" {
		return common
	}
	_, text, _ := strings.Cut(internationalText, "\n")
	international := strings.Fields(text)
	return slices.DeleteFunc(slices.Clone(common), func(w word) bool {
		_, found := slices.BinarySearch(international, w.text)
		return found
	})
}
