package words

import (
	"slices"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words/internal/format"
	"github.com/hangman/hangman/words/internal/notes"
)

// makeSecrets keeps the entries that can be played. If the alphabet is zero, it is inferred.
func makeSecrets(entries []format.Entry, alphabet game.Alphabet, n *notes.Notes) ([]Label, error) {
	if alphabet.Len() == 0 {
		v, err := vocabularyOf(entries, alphabet, &notes.Notes{})
		if err != nil {
			return nil, err
		}
		alphabet = v.alphabet
	}
	secrets := make([]Label, 0, len(entries))
	seen := make(map[string]bool, len(entries))
	for _, e := range entries {
		entry, err := newEntry(alphabet, e)
		if err != nil {
			n.Add(whyUnplayable(alphabet, e.Text), e.Text)
			continue
		}
		secret := entry.Secret
		if seen[secret] {
			continue
		}
		if secret != e.Text && losesAccents(alphabet, e.Text) {
			n.Add(notes.Folded, e.Text)
		}
		seen[secret], secrets = true, append(secrets, entry.labels()[0])
	}
	if len(secrets) == 0 {
		return nil, errNothingUsable(n)
	}
	return slices.Clip(secrets), nil
}

// losesAccents reports whether folding to the alphabet changes more of a text than its case, as when é becomes e.
func losesAccents(alphabet game.Alphabet, text string) bool {
	lower := lowerFor(alphabet)(text)
	return alphabet.Fold(lower) != lower
}

func whyUnplayable(alphabet game.Alphabet, text string) notes.Change {
	text = alphabet.Fold(text)
	for word := range letterRuns(text) {
		if _, foreign := foreignLetter(alphabet, word); foreign {
			return notes.SkippedForeign
		}
		if utf8.RuneCountInString(word) > game.MaxWordLength {
			return notes.SkippedLong
		}
	}
	if utf8.RuneCountInString(text) > game.MaxPhraseLength {
		return notes.SkippedLong
	}
	return notes.SkippedInvalid
}
