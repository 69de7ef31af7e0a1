package words

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words/internal/format"
)

// Entry is one row of a list, as its owner typed it.
type Entry struct {
	Text   string  // with its capitals and accents
	Secret string  // as it is played: see [game.Game.Secret]
	Count  float64 // 1 in a file without counts
	// Categories come from the row's category cell, split at semicolons, or from the name of the list that holds the
	// entry.
	Categories []string
	Clue       string
	// Level is "easy", "normal" or "hard" if the file has a usual name for one of them, such as "2" or "medium". Any
	// other level is kept as it was typed.
	Level string
	Line  int // in the file, from 1; in JSON and the like, the place in its list
}

// Entries yields the rows of the list's file in their order, except those that were skipped. A list that has no file,
// or whose file is just words in a–z, yields its sorted words.
func (l *List) Entries() iter.Seq[Entry] {
	if l.rows == nil {
		return l.wordsAsEntries
	}
	return func(yield func(Entry) bool) {
		for _, row := range l.rows {
			entry, err := newEntry(l.alphabet, row)
			if err == nil && l.containsAll(entry.Secret) && !yield(entry) {
				return
			}
		}
	}
}

func (l *List) wordsAsEntries(yield func(Entry) bool) {
	for i := range l.Len() {
		word := l.alphabet.Spell(l.Word(i))
		if !yield(Entry{Text: word, Secret: word, Count: l.Weight(i)}) {
			return
		}
	}
}

// rowsWorthKeeping returns nil if the rows say no more than the list's words do, which saves a dictionary's memory.
func rowsWorthKeeping(rows []format.Entry) []format.Entry {
	saysMore := func(row format.Entry) bool { return row.About != nil || !format.IsPlainWord(row.Text) }
	if slices.ContainsFunc(rows, saysMore) {
		return rows
	}
	return nil
}

// newEntry makes an Entry of a row. It fails if the row cannot be a secret in the alphabet.
func newEntry(alphabet game.Alphabet, row format.Entry) (Entry, error) {
	g, err := game.New(alphabet, row.Text, game.DefaultLives)
	if err != nil {
		return Entry{}, err
	}
	about := cmp.Or(row.About, &format.About{})
	entry := Entry{
		Text:   strings.Join(strings.Fields(norm.NFC.String(row.Text)), " "),
		Secret: g.Secret(),
		Count:  float64(row.Weight),
		Clue:   about.Clue,
		Level:  about.Level,
		Line:   int(row.Line),
	}
	for category := range strings.SplitSeq(about.Category, ";") {
		if category = strings.TrimSpace(category); category != "" {
			entry.Categories = append(entry.Categories, category)
		}
	}
	return entry, nil
}
