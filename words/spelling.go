package words

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words/internal/format"
)

// Spelling returns a folded word or phrase as the list's file wrote it: "pájaro" for "pajaro". Text that is not an
// entry of the file is returned as it is.
func (l *List) Spelling(text string) string { return cmp.Or(l.spellings[text], text) }

// spellingsOf maps the folded text of each entry to its written form, where the two differ. Capitals are kept only if
// some entry has none, since some lists are all in capitals, or start each line with one.
func spellingsOf(alphabet game.Alphabet, entries []format.Entry) map[string]string {
	capitalsCount := slices.ContainsFunc(entries, func(e format.Entry) bool { return e.Text == strings.ToLower(e.Text) })
	spellings := map[string]string{}
	for _, e := range entries {
		if format.IsPlainWord(e.Text) {
			continue
		}
		written, played := norm.NFC.String(e.Text), alphabet.Fold(e.Text)
		if !capitalsCount {
			written = lowerFor(alphabet)(written)
		}
		if first, found := spellings[played]; written != played && (!found || written < first) {
			spellings[played] = written
		}
	}
	for i := 0; i < len(entries) && len(spellings) > 0; i++ {
		delete(spellings, entries[i].Text) // the file also has the folded form as an entry
	}
	return spellings
}
