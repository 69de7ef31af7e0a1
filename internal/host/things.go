package host

import (
	"math"
	"strings"

	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/words"
)

// things returns the everyday things of a built-in language, in their dictionary form. Each weighs the root of
// its chance of being picked, which keeps the draws varied.
func things(lang *language.Language) (found []word) {
	for length := minLetters; length <= maxLetters; length++ {
		vocabulary := lang.Vocabulary(length)
		for row, entry := range vocabulary.Entries {
			if letters := vocabulary.Word(int32(row)); entry.Is(lexicon.Settable) {
				found = append(found, word{lang.List.Alphabet().Spell(letters), letters, math.Sqrt(entry.Pick.Frequency())})
			}
		}
	}
	return found
}

// OfCategory returns the best-known members of a category, as a list to pick secrets from.
func OfCategory(list *words.List, name string) (*words.List, error) {
	const most, leastShare = 100, 0.03 // of the weight of the likeliest
	lang, err := language.Of(list)
	if err != nil {
		return nil, err
	}
	category, err := lang.Category(name)
	if err != nil {
		return nil, err
	}
	var lines strings.Builder
	for i, member := range category.Members {
		isKnown := !lang.HasUsage() || i < most && member.Weight >= leastShare*category.Members[0].Weight
		if isKnown && !list.Offensive(member.Text) {
			lines.WriteString(`"` + member.Text + "\"\n")
		}
	}
	return words.Read(strings.NewReader(lines.String()), "the category", words.Options{Alphabet: list.Alphabet()})
}
