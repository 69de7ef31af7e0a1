package words

import (
	"iter"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words/internal/format"
	"github.com/hangman/hangman/words/internal/notes"
)

// wordBreaks are the characters at which an entry is cut into words. Any other non-letter marks it as
// something else, such as a number, an address or markup.
const wordBreaks = " '’‘ʼʻʹ`´-‐‑–—.,;:!?¿¡&()\"“”„«»…·•"

// letterRuns yields the words of folded text.
func letterRuns(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return !game.IsLetter(r) })
}

// vocabulary is a file's entries on their way into a [List].
type vocabulary struct {
	alphabet game.Alphabet
	words    []weighted // sorted and distinct
	phrases  []Phrase
	capitalI bool // some entry has an I, whose lower case depends on the language
}

// makeList turns entries into a list. If the alphabet is zero, it is inferred.
func makeList(entries []format.Entry, alphabet game.Alphabet, n *notes.Notes) (*List, error) {
	v, err := vocabularyOf(entries, alphabet, n)
	if err != nil {
		return nil, err
	}
	if err := checkMostlyWords(len(entries), n); err != nil {
		return nil, err
	}
	v.addUpSpellings(entries)
	v.respell(n)
	if len(v.words) == 0 {
		return nil, errNothingUsable(n)
	}
	v.liftZeros()
	list := fromSorted(v.alphabet, v.words)
	list.phrases = playablePhrases(v.alphabet, v.phrases)
	list.rows = rowsWorthKeeping(entries)
	list.spellings = spellingsOf(v.alphabet, entries)
	return list, nil
}

// checkMostlyWords fails if most of a file's entries were skipped for digits or symbols, since that means that its
// format was not understood.
func checkMostlyWords(entries int, n *notes.Notes) error {
	const minEntriesToJudge = 20 // a handful says too little
	if skipped, example := n.Count(notes.SkippedSymbols); entries >= minEntriesToJudge && 2*skipped > entries {
		return message.Error("list_mostly_symbols",
			`this is not a word list in a known format: {count} of its {entries} entries hold digits or symbols, such as "{text}"`,
			skipped, entries, message.Short(example))
	}
	return nil
}

func errNothingUsable(n *notes.Notes) error {
	if summary := n.String(); summary != "" {
		return message.Error("list_without_words", "there is no usable word: {skipped}", summary)
	}
	return message.Error("list_without_words", "there is no usable word")
}

// vocabularyOf finds the words of entries, and their alphabet if the given one is zero.
func vocabularyOf(entries []format.Entry, alphabet game.Alphabet, n *notes.Notes) (*vocabulary, error) {
	if alphabet.Len() > 0 {
		return cutIntoWords(entries, alphabet, lowerFor(alphabet), n)
	}
	before := *n
	v, err := cutIntoWords(entries, alphabet, plainLower, n)
	if err != nil || !v.capitalI || !isTurkish(entries, v.alphabet) {
		return v, err
	}
	// The first pass turned I into i before the language was known, so start again with Turkish case.
	*n = before
	if !hasDotlessCapital(v.alphabet) {
		n.Remark(message.Note("list_is_turkish", "read the capitals as Turkish, in which I is ı and İ is i"))
	}
	return cutIntoWords(entries, alphabet, turkishLower, n)
}

// cutIntoWords puts entries in lower case and splits them as a board is split: "dog's" is "dog" and "s".
// If the alphabet is zero, it is inferred.
func cutIntoWords(entries []format.Entry, alphabet game.Alphabet, lower func(string) string, n *notes.Notes) (*vocabulary, error) {
	v := &vocabulary{alphabet: alphabet, words: make([]weighted, 0, len(entries))}
	for _, e := range entries {
		if len(e.Text) <= game.MaxWordLength && format.IsPlainWord(e.Text) {
			v.words = append(v.words, newWeighted(e.Text, e.Weight))
		} else {
			v.addEntry(e, lower(e.Text), n)
		}
		if len(v.words) > format.MaxEntries {
			return nil, format.TooMany("words")
		}
	}
	v.words = sortUnique(v.words)
	var err error
	if alphabet.Len() == 0 {
		v.alphabet, err = inferAlphabet(v.words)
	}
	return v, err
}

// addEntry adds the words of an entry, given its text in lower case.
func (v *vocabulary) addEntry(e format.Entry, text string, n *notes.Notes) {
	var letters, others int
	for _, r := range text {
		switch {
		case game.IsLetter(r):
			letters++
		case unicode.IsDigit(r) && e.About != nil && e.About.Clue != "": // a clue shows that "Apollo 13" is a real entry
		case !strings.ContainsRune(wordBreaks, r):
			others++
		}
	}
	if others > 0 || letters == 0 {
		n.Add(notes.SkippedSymbols, e.Text)
		return
	}
	v.capitalI = v.capitalI || strings.Contains(e.Text, "I")
	before := len(v.words)
	for word := range letterRuns(text) {
		if utf8.RuneCountInString(word) > game.MaxWordLength {
			n.Add(notes.SkippedLong, word)
		} else {
			v.words = append(v.words, newWeighted(word, e.Weight))
		}
	}
	if len(v.words) > before+1 {
		v.phrases = append(v.phrases, Phrase{text, float64(e.Weight)})
	}
}

// addUpSpellings gives an entry that is counted in several spellings, such as "Cat" and "cat", the sum of their counts.
// A spelling that is merely repeated counts once.
func (v *vocabulary) addUpSpellings(entries []format.Entry) {
	if !hasCounts(entries) {
		return
	}
	counts := map[string]map[string]float32{} // keyed by folded text, and then by the text as written
	for _, e := range entries {
		if !format.IsPlainWord(e.Text) {
			counts[v.alphabet.Fold(e.Text)] = map[string]float32{}
		}
	}
	if len(counts) == 0 {
		return
	}
	for _, e := range entries {
		if spellings := counts[v.alphabet.Fold(e.Text)]; spellings != nil {
			spellings[e.Text] = max(spellings[e.Text], e.Weight)
		}
	}
	for played, spellings := range counts {
		if len(spellings) > 1 {
			var sum float32
			for _, count := range slices.Sorted(maps.Values(spellings)) {
				sum += count
			}
			v.addEntry(format.Entry{Text: played, Weight: sum}, played, &notes.Notes{})
		}
	}
	v.words = sortUnique(v.words)
}

// respell folds the words to the alphabet and drops those that it cannot spell.
func (v *vocabulary) respell(n *notes.Notes) {
	alphabet, kept := v.alphabet, v.words[:0]
	for _, w := range v.words {
		if _, foreign := foreignLetter(alphabet, w.text); foreign {
			text := alphabet.Fold(w.text)
			if _, foreign := foreignLetter(alphabet, text); foreign || text == "" {
				n.Add(notes.SkippedForeign, w.text)
				continue
			}
			if utf8.RuneCountInString(text) > game.MaxWordLength {
				n.Add(notes.SkippedLong, w.text)
				continue
			}
			n.Add(notes.Folded, w.text)
			w = newWeighted(text, w.weight)
		}
		kept = append(kept, w)
	}
	v.words = kept
	if folded, _ := n.Count(notes.Folded); folded > 0 {
		v.words = sortUnique(kept)
	}
}

// liftZeros gives each word or phrase with a count of 0 half the smallest positive weight: it is listed, so it can be
// the secret.
func (v *vocabulary) liftZeros() {
	smallest := math.Inf(1)
	for _, w := range v.words {
		if w.weight > 0 {
			smallest = min(smallest, float64(w.weight))
		}
	}
	lifted := smallest / 2
	if math.IsInf(smallest, 1) {
		lifted = 1
	}
	for i := range v.words {
		if v.words[i].weight == 0 {
			v.words[i].weight = float32(lifted)
		}
	}
	for i := range v.phrases {
		if v.phrases[i].Weight == 0 {
			v.phrases[i].Weight = lifted
		}
	}
}
