package words_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words"
	"github.com/hangman/hangman/words/lang/ru"
)

func codeOf(err error) message.Code {
	return message.Of(err).Code
}

// rowsOf writes a list's entries as "text=clue@category^level", between bars.
func rowsOf(list *words.List) string {
	var rows []string
	for e := range list.Entries() {
		row := e.Text
		for _, part := range [][2]string{{"=", e.Clue}, {"@", strings.Join(e.Categories, "@")}, {"^", e.Level}} {
			if part[1] != "" {
				row += part[0] + part[1]
			}
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, "|")
}

// A list must read the same whether it is a file, a spreadsheet's export or pasted.
var anyName = []string{"the list", "list.txt", "list.csv"}

func TestALessonKeepsItsRows(t *testing.T) {
	const mole = "mole=It digs|toad=It hops"
	for text, want := range map[string]string{
		"word,clue\nwell,not ill\nwe'll,we will\nbark,of a dog\nbark,of a tree\nevery one,each\neveryone,all": "well=not ill|we'll=we will|bark=of a dog|bark=of a tree|every one=each|everyone=all",
		"word,clue\nder Löwe,brüllt\nApollo 13,a flight":                                                      "der Löwe=brüllt|Apollo 13=a flight",
		"Wort\tHinweis\nmole\tIt digs\ntoad\tIt hops":                                                         mole,
		"Mots;Indice\nmole;It digs\ntoad;It hops":                                                             mole,
		"Palabras;Pistas\nmole;It digs\ntoad;It hops":                                                         mole,
		"Spelling words,Clue\nmole,It digs\ntoad,It hops":                                                     mole,
		"Слова,Подсказки\nmole,It digs\ntoad,It hops":                                                         mole,
		"Woord, Omschrijving\nmole, It digs\ntoad, It hops":                                                   mole,
		"Palavra: Dica\nmole: It digs\ntoad: It hops":                                                         mole,
		"mole — It digs\ntoad – It hops":                                                                      mole,
		"mole:It digs\ntoad = It hops":                                                                        mole,
		"mole\tIt digs\ntoad\tIt hops":                                                                        mole,
		"1.\tmole: It digs\n2.\ttoad: It hops":                                                                mole,
		"1. mole: It digs\n2. toad: It hops":                                                                  mole,
		"- mole - It digs\n- toad - It hops":                                                                  mole,
		"mole////It digs\ntoad////It hops":                                                                    mole,
		"mole - It digs, and it hides\ntoad - It hops; it croaks":                                             "mole=It digs, and it hides|toad=It hops; it croaks",
		"mole: It digs\ntoad\nnewt\nyo-yo":                                                                    "mole=It digs|toad|newt|yo-yo",
		"mole: The # of its eyes is two\ntoad: As in:":                                                        "mole=The # of its eyes is two|toad=As in:",
		"clue,word\n#1 digger,mole\nA # sign,hash\n\"One, 2\nthree\",toad":                                    "mole=#1 digger|hash=A # sign|toad=One, 2\nthree",
		"word,clue\nmole,It digs; it hides\n# newt,Not yet\ntoad,Hop; hop":                                    "mole=It digs; it hides|toad=Hop; hop",
		"word,clue\n\"sea\nlion\",It barks":                                                                   "sea lion=It barks",
		"Wort;Thema;Niveau\nmole;Tiere;schwer":                                                                "mole@Tiere^hard",

		`{"Pets": {"EASY": [{"word": "cat", "hint": "It purrs"}], "hard": ["gerbil"]}, "Tools": {"medium": ["saw"]}}`: "cat=It purrs@Pets^easy|gerbil@Pets^hard|saw@Tools^normal",
		`{"categories": {"Pets": [{"name": "Cat", "seen": false}], "Tools": [{"name": "Saw", "seen": true}]}}`:        "Cat@Pets|Saw@Tools",
		`{"categories": {"Pets": ["cat"], "Tools": ["saw"]}, "hints": {"cat": "It purrs"}}`:                           "cat=It purrs@Pets|saw@Tools",
		`{"tags": ["cat", "saw"]}`: "cat|saw",
	} {
		for _, name := range anyName {
			list, warning := mustRead(t, name, text)
			assert.Equal(t, want, rowsOf(list), "%s: %q", name, text)
			assert.Empty(t, warning, "%s: %q", name, text)
		}
	}
}

func TestTitlesHeadersAndOtherListsAreNoSecrets(t *testing.T) {
	for text, want := range map[string]string{
		"Week three:\nmole: It digs\ntoad: It hops":                            "mole=It digs|toad=It hops",
		"Week three:\n  mole: It digs\n  toad: It hops":                        "mole=It digs|toad=It hops",
		"Week three:\n- mole: It digs\n- toad: It hops":                        "mole=It digs|toad=It hops",
		"Parola\nmole\ntoad":                                                   "mole|toad",
		"Słowo\nMole\nToad":                                                    "Mole|Toad",
		"Answer\nmole\ntoad":                                                   "mole|toad",
		`{"players": ["ANN"], "rounds": [{"topic": "FISH", "answer": "COD"}]}`: "COD@FISH",
	} {
		for _, name := range anyName {
			list, warning := mustRead(t, name, text)
			assert.Equal(t, want, rowsOf(list), "%s: %q", name, text)
			assert.Contains(t, warning, "skipped 1 entry")
		}
	}
}

func TestTheColumnThatIsNotChosenHasTheClues(t *testing.T) {
	for text, column := range map[string]string{
		"mole,It digs\ntoad,It hops": "1", "It digs;mole\nIt hops;toad": "2", `{"mole": "It digs", "toad": "It hops"}`: "1",
		`{"Beasts": {"mole": ["It digs"], "toad": ["It hops"]}}`: "1",
	} {
		list, err := words.Read(strings.NewReader(text), "list", words.Options{Column: column})
		require.NoError(t, err, text)
		assert.Equal(t, "mole=It digs|toad=It hops", rowsOf(list))
	}
}

func TestTwoPlausibleReadingsAreAnError(t *testing.T) {
	for text, want := range map[string]message.Code{
		"Animals: mole, toad, newt":                                  "list_category_or_word",
		"Animals: mole, sea lion, newt\nTools: saw, drill":           "list_category_or_word",
		"fish,cod,carp,pike,eel,ray\ntools,saw,awl,axe,file":         "list_category_or_word",
		"birds, owl, hen, jay, tit, emu\ntools, saw, awl, axe, file": "list_category_or_word",
		"1.word=mole\n1.tips=it digs\n2.word=toad\n2.tips=it hops":   "list_category_or_word",
		"Animal: mole\nTool: saw":                                    "list_which_column",
		"It digs\tmole\nIt hops\ttoad":                               "list_which_column",
		"fig,plum,\npear,lime,\n":                                    "list_which_column",
		`{"mole": ["soft fur", "It digs"], "toad": ["It hops"]}`:     "list_which_field",
		"to be or not to be":                                         "list_phrase_or_words",
		"first come, first served":                                   "list_phrase_or_words",
		"word,points\nmole,4\ntoad,2":                                "list_which_counts",
	} {
		for _, name := range anyName {
			_, err := words.Read(strings.NewReader(text), name, words.Options{})
			assert.Equal(t, want, codeOf(err), "%s: %q: %v", name, text, err)
		}
	}
}

func TestNumbersThatCountUpAreRanksOnEitherSide(t *testing.T) {
	assertAllRead(t, equal("cat hat bat"), []sample{
		{"after.csv", "cat,1\nhat,2\nbat,3", ""}, {"after spaces", "cat 1\nhat 2\nbat 3", ""}, {"before.csv", "1,cat\n2,hat\n3,bat", ""},
	})
}

func TestTheCountsOfAWordsSpellingsAddUp(t *testing.T) {
	assertAllRead(t, weights{"cat": 120, "dog": 70}, []sample{{"counted", "Cat 60\ncat 60\ndog 70\ndog 70", ""}})
	assertAllRead(t, equal("cat dog"), []sample{{"uncounted", "Cat\ncat\ndog", ""}})
}

func TestAListInAnotherLanguageIsRefused(t *testing.T) {
	english, err := words.Builtin()
	require.NoError(t, err)
	russian, err := ru.List()
	require.NoError(t, err)
	read := func(text string, beside *words.List) error {
		_, err := words.Read(strings.NewReader(text), "list", words.Options{Beside: beside, Warn: func(warning string) { t.Error(warning) }})
		return err
	}
	for text, code := range map[string]string{"papa\npapá\naño": "es", "gato\nperro\nniño": "es", "Käse\nMädchen\nHund": "de", "żaba\nkot": "pl", "дом\nчай": "ru"} {
		err := read(text, english)
		assert.EqualValues(t, "list_in_other_language", codeOf(err), text)
		assert.ErrorContains(t, err, "language "+code)
	}
	for _, beside := range []*words.List{english, russian} {
		assert.EqualValues(t, "list_in_unknown_language", codeOf(read("їжак\nкіт\nґанок", beside)))
	}
	for _, text := range []string{"café\nsoufflé\ncliché", "otter\nsea lion\ntejón"} {
		assert.NoError(t, read(text, english))
	}
}

func TestAnyClueReadsBack(t *testing.T) {
	marks := []string{",", ", ", ";", "\t", "|", ":", ": ", " - ", "=", "#", " # ", "//", `"`, "'", "\n", "\n\n#", " ", "1", "word", "é"}
	cell := rapid.Custom(func(t *rapid.T) string {
		return strings.TrimSpace(strings.Join(rapid.SliceOfN(rapid.SampledFrom(marks), 0, 6).Draw(t, "marks"), ""))
	})
	rapid.Check(t, func(t *rapid.T) {
		clueFirst := rapid.Bool().Draw(t, "clue first")
		row := func(word, clue string) []string {
			if clueFirst {
				return []string{clue, word}
			}
			return []string{word, clue}
		}
		table, want := [][]string{row("word", "clue")}, []string{}
		var records []map[string]string
		for i, clue := range rapid.SliceOfN(cell, 1, 6).Draw(t, "clues") {
			word := fmt.Sprintf("%cx", 'A'+i)
			table, records = append(table, row(word, clue)), append(records, map[string]string{"word": word, "clue": clue})
			want = append(want, word+strings.Repeat("=", min(1, len(clue)))+clue)
		}
		var file bytes.Buffer
		if comma := rapid.SampledFrom([]rune(",;\t{")).Draw(t, "format"); comma == '{' {
			require.NoError(t, json.NewEncoder(&file).Encode(records))
		} else {
			w := csv.NewWriter(&file)
			w.Comma, w.UseCRLF = comma, rapid.Bool().Draw(t, "CRLF")
			require.NoError(t, w.WriteAll(table))
		}
		t.Logf("%q", file.String())
		list, warning := mustRead(t, rapid.SampledFrom(anyName).Draw(t, "name"), file.String())
		require.Equal(t, strings.Join(want, "|"), rowsOf(list))
		require.Empty(t, warning)
	})
}
