package words

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
)

// wordBreaks are the characters at which an entry is cut into words. Any other non-letter marks it as
// something else, such as a number, an address or markup.
const wordBreaks = " '’‘ʼʻʹ`´-‐‑–—.,;:!?¿¡&()\"“”„«»…·•"

// letterRuns yields the words of folded text.
func letterRuns(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return !game.IsLetter(r) })
}

// makeList turns entries into a list. If the alphabet is zero, it is inferred.
func makeList(entries []entry, alphabet game.Alphabet, changes *report) (*List, error) {
	words, phrases, err := cutIntoWords(entries, changes)
	if err != nil {
		return nil, err
	}
	// Skipping most of a file would hide that its format was not understood. A handful says too little.
	const minEntriesToJudge = 20
	if len(entries) >= minEntriesToJudge && 2*changes.counts[skippedSymbols] > len(entries) {
		return nil, fmt.Errorf("this is not a word list in a known format: %d of its %d entries hold digits or symbols, such as %s",
			changes.counts[skippedSymbols], len(entries), quote(changes.examples[skippedSymbols]))
	}
	words = sortUnique(words)
	if alphabet.Len() == 0 {
		if alphabet, err = inferAlphabet(words); err != nil {
			return nil, err
		}
	}
	if words = respell(words, alphabet, changes); len(words) == 0 {
		return nil, errNothingUsable(changes)
	}
	liftZeros(words, phrases)
	list := fromSorted(alphabet, words)
	list.phrases = playablePhrases(alphabet, phrases)
	return list, nil
}

func errNothingUsable(changes *report) error {
	if summary := changes.String(); summary != "" {
		return fmt.Errorf("there is no usable word: %s", summary)
	}
	return errors.New("there is no usable word")
}

// cutIntoWords lower-cases entries and splits them as a board is split: "dog's" is "dog" and "s".
func cutIntoWords(entries []entry, changes *report) ([]weighted, []Phrase, error) {
	words := make([]weighted, 0, len(entries))
	var phrases []Phrase
	add := func(word string, weight float32) {
		if len(word) > game.MaxWordLength && utf8.RuneCountInString(word) > game.MaxWordLength {
			changes.add(skippedLong, word)
		} else {
			words = append(words, newWeighted(word, weight))
		}
	}
	for _, e := range entries {
		if isPlainWord(e.text) {
			add(e.text, e.weight)
			continue
		}
		text := game.Alphabet{}.Fold(e.text)
		var letters, breaks, others int
		for _, r := range text {
			if game.IsLetter(r) {
				letters++
			} else if strings.ContainsRune(wordBreaks, r) {
				breaks++
			} else {
				others++
			}
		}
		if others > 0 || letters == 0 {
			changes.add(skippedSymbols, e.text)
			continue
		}
		if breaks > 0 {
			changes.add(splitUp, e.text)
		}
		first := len(words)
		for word := range letterRuns(text) {
			add(word, e.weight)
		}
		if len(words) > first+1 {
			phrases = append(phrases, Phrase{text, float64(e.weight)})
		}
		if len(words) > MaxEntries {
			return nil, nil, errTooMany("words")
		}
	}
	return words, phrases, nil
}

// respell folds sorted words to the alphabet and drops those that it cannot spell.
func respell(words []weighted, alphabet game.Alphabet, changes *report) []weighted {
	kept := words[:0]
	for _, w := range words {
		if _, foreign := foreignLetter(alphabet, w.text); foreign {
			text := alphabet.Fold(w.text)
			if _, foreign := foreignLetter(alphabet, text); foreign {
				changes.add(skippedForeign, w.text)
				continue
			}
			if utf8.RuneCountInString(text) > game.MaxWordLength {
				changes.add(skippedLong, w.text)
				continue
			}
			changes.add(folded, w.text)
			w = newWeighted(text, w.weight)
		}
		kept = append(kept, w)
	}
	if changes.counts[folded] > 0 {
		return sortUnique(kept)
	}
	return kept
}

// makeSecrets keeps the entries that can be played. If the alphabet is zero, it is inferred.
func makeSecrets(entries []entry, alphabet game.Alphabet, changes *report) ([]string, error) {
	if alphabet.Len() == 0 {
		words, _, err := cutIntoWords(entries, &report{})
		if err != nil {
			return nil, err
		}
		if alphabet, err = inferAlphabet(sortUnique(words)); err != nil {
			return nil, err
		}
	}
	secrets := make([]string, 0, len(entries))
	seen := make(map[string]bool, len(entries))
	for _, e := range entries {
		g, err := game.New(alphabet, e.text, game.DefaultLives)
		if err != nil {
			changes.add(whyUnplayable(alphabet, e.text), e.text)
			continue
		}
		secret := g.Secret()
		if seen[secret] {
			continue
		}
		if secret != e.text && alphabet.Fold(e.text) != (game.Alphabet{}).Fold(e.text) {
			changes.add(folded, e.text)
		}
		seen[secret], secrets = true, append(secrets, secret)
	}
	if len(secrets) == 0 {
		return nil, errNothingUsable(changes)
	}
	return slices.Clip(secrets), nil
}

func whyUnplayable(alphabet game.Alphabet, text string) change {
	text = alphabet.Fold(text)
	for word := range letterRuns(text) {
		if _, foreign := foreignLetter(alphabet, word); foreign {
			return skippedForeign
		}
		if utf8.RuneCountInString(word) > game.MaxWordLength {
			return skippedLong
		}
	}
	if utf8.RuneCountInString(text) > game.MaxPhraseLength {
		return skippedLong
	}
	return skippedInvalid
}
