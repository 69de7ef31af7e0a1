package words_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/hangman/hangman/words"
)

// layout writes a list in one format. In a line, W is the word, C its count and N its number.
type layout struct {
	name                      string
	head, line, between, tail string
	perLine                   int // if not 0, a line break follows every so many
	minWords                  int // fewer cannot show what the format is
	noPhrases                 bool
}

var layouts = []layout{
	{name: "lines", line: "W\n", minWords: 2},
	{name: "column.csv", head: "word\n", line: "W\n"},
	{name: "Excel", head: "sep=,\nword\n", line: "\"W\"\n"},
	{name: "commas", line: "W", between: ", ", minWords: 2},
	{name: "wrapped", line: "W", between: ", ", perLine: 3, minWords: 2},
	{name: "wrapped and closed", line: "W, ", perLine: 2, minWords: 2},
	{name: "spaces", line: "W ", minWords: 3, noPhrases: true},
	{name: "numbered", line: "N. W\n"},
	{name: "tightly numbered", head: "Week 1\n", line: "N)W\n", minWords: 2},
	{name: "bare numbers", line: "N W\n", minWords: 2},
	{name: "bullets", head: "To learn:\n", line: "* W\n"},
	{name: "clues.csv", head: "hint,word\n", line: "\"a # \"\"b\"\";\nc, d:\",W\n"},
	{name: "clues.tsv", head: "puzzle\tcategory\n", line: "W\tone; two:\n"},
	{name: "ranks.tsv", head: "#word\trank\n", line: "W\tN\n"},
	{name: "JSON", head: "[", line: `"W"`, between: ",", tail: "]"},
	{name: "JSON categories", head: `{"a": [], "b": [`, line: `{"answer": "W", "id": N}`, between: ",", tail: "]}"},
	{name: "JSON Lines", line: "{\"word\": \"W\"}\n"},
	{name: "Python", head: "words = [\n", line: "'W', ", perLine: 4, tail: "]\n"},
	{name: "list.yml", head: "words:\n", line: "  - W\n"},
	{name: "list.dic", head: "99\n", line: "W/ab\tpo:noun\n", minWords: 2},

	{name: "counts.csv", head: "word,count\n", line: "W,C\n"},
	{name: "counts", line: "W\tC\n"},
	{name: "counts after spaces", line: "W C\n"},
	{name: "counts first", line: "  C W\n"},
	{name: "wide", head: "Title\n\nrank;word;pos;count\n", line: "N;W;noun;C\n", minWords: 2},
	{name: "Markdown", head: "| word | count |\n|---|---|\n", line: "| W | C |\n"},
	{name: "JSON counts", head: "{", line: `"W": C`, between: ",", tail: "}"},
	{name: "JSON pairs", head: "[", line: `["W", C]`, between: ",", tail: "]"},
	{name: "Python counts", head: "words = {", line: "'W': C,", tail: "}"},
	{name: "counts.yml", head: "words:\n", line: "  W: C\n"},
}

func (l layout) write(entries []string, counts []int, firstNumber int) string {
	text := l.head
	for i, entry := range entries {
		if i > 0 {
			text += l.between
		}
		if i > 0 && l.perLine > 0 && i%l.perLine == 0 {
			text += "\n"
		}
		text += strings.NewReplacer("W", entry, "C", fmt.Sprint(counts[i]), "N", fmt.Sprint(firstNumber+i)).Replace(l.line)
	}
	return text + l.tail
}

func TestAnyListReadsBackFromAnyFormat(t *testing.T) {
	loaded := strings.Fields("word words count total sum rank id answer hint name no null true nan sep import from package")
	word := rapid.OneOf(rapid.SampledFrom(loaded), rapid.StringMatching(`[a-e]{1,5}`))
	phrase := rapid.Custom(func(t *rapid.T) string { return word.Draw(t, "first") + " " + word.Draw(t, "second") })
	for _, l := range layouts {
		t.Run(l.name, rapid.MakeCheck(func(t *rapid.T) {
			entry := rapid.OneOf(word, word, word, phrase)
			if l.noPhrases {
				entry = word
			}
			entries := rapid.SliceOfNDistinct(entry, max(1, l.minWords), 12, rapid.ID).Draw(t, "entries")
			counts := make([]int, len(entries))
			want := weights{}
			for i, entry := range entries {
				// Counts that end in 01 neither count up nor add up, as line numbers and a Total row do.
				counts[i] = 100*rapid.IntRange(1, 99).Draw(t, "count") + 1
				weight := 1.0
				if strings.Contains(l.line, "C") {
					weight = float64(counts[i])
				}
				for word := range strings.FieldsSeq(entry) {
					want[word] = max(want[word], weight)
				}
			}
			text := l.write(entries, counts, rapid.SampledFrom([]int{0, 1, 11}).Draw(t, "first number"))
			t.Logf("%q", text)
			// A list on one short line may read as a phrase too. That is refused, and never misread.
			_, err := words.Read(strings.NewReader(text), l.name, words.Options{})
			if codeOf(err) == "list_phrase_or_words" && !strings.Contains(text, "\n") {
				return
			}
			if rapid.Bool().Draw(t, "saved on Windows") {
				utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
				text, err = utf16.String(strings.ReplaceAll(text, "\n", "\r\n"))
				require.NoError(t, err)
			}
			list, _ := mustRead(t, l.name, text)
			require.Equal(t, want, weightsOf(list))
			require.Equal(t, entries, mustReadSecrets(t, l.name, text))
			require.Len(t, list.Phrases(), len(slices.DeleteFunc(entries, func(e string) bool { return !strings.Contains(e, " ") })))
		}))
	}
}
