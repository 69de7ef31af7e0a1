package words_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// sample is a file, and part of the warning that it gives; "" means none.
type sample struct{ name, text, warning string }

func assertAllRead(t *testing.T, want weights, samples []sample) {
	for _, s := range samples {
		t.Run(s.name, func(t *testing.T) {
			list, warning := mustRead(t, s.name, s.text)
			assert.Equal(t, want, weightsOf(list))
			assert.Contains(t, warning, s.warning)
			assert.Equal(t, s.warning == "", warning == "", warning)
		})
	}
}

func TestUncountedFormats(t *testing.T) {
	assertAllRead(t, equal("apple banana cherry"), []sample{
		{"one line", "apple, banana,cherry,\n", ""},
		{"one line of semicolons", `"apple";'banana';cherry`, ""},
		{"one line of spaces", "apple banana cherry", ""},
		{"wrapped", "apple, banana,\ncherry, apple\n", ""},
		{"quoted", "\"apple\",\n\"banana\",\n\"cherry\"\n,,\n", ""},
		{"heading", "Fruit:\n------\napple\nbanana\ncherry", `title or header ("Fruit:")`},
		{"column.csv", "My fruit\n\nWord\napple\nbanana\ncherry", "skipped 2 entries as a title or header"},
		{"named text column", "clue,word\n\"red, round\",apple\nlong,banana\n,cherry", ""},
		{"lengths", "word,length\napple,5\nbanana,6\ncherry,6", ""},
		{"ranks", "word\trank\napple\t1\nbanana\t2\ncherry\t3", ""},
		{"numbered", "1. apple\n2. banana\n30. cherry", ""},
		{"numbered cells", "1,apple\n2,banana\n3,cherry", ""},
		{"JSON", `["apple", "Banana", null, "", "\u0063herry"]`, ""},
		{"wrapped JSON", `{"tags": ["x"], "words": ["apple", "banana", "cherry"]}`, `as a list that does not hold the words ("tags")`},
		{"fenced JSON", "```json\n// fruit\n[\"apple\", \"banana\", \"cherry\"]\n```\n", ""},
		{"JSON objects", `[{"word": "apple", "id": 7}, {"word": "banana"}, {"Word": "cherry"}]`, ""},
		{"Hunspell", "3\n\tA licence, as de_DE has one\napple/SM\nbanana/12,7\tpo:noun\ncherry po:noun\n", ""},
		{"no flags.dic", "3\napple\nbanana\ncherry\n", ""},
	})
}

func TestCountedFormats(t *testing.T) {
	assertAllRead(t, weights{"apple": 1200, "banana": 35, "cherry": 2}, []sample{
		{"tabs", "apple\t1200\nbanana\t35\ncherry\t2", ""},
		{"aligned tabs", "apple\t\t1200\nbanana\t35\ncherry\t\t\t2", ""},
		{"commas", "word,count\napple,1200\nbanana,35\ncherry,2", ""},
		{"semicolons", "Wort;Anzahl;\napple;1200;\n;;\nbanana; 35 ;\ncherry;2;", ""},
		{"spaces", "word count\napple 1200\nbanana   35\ncherry 2", ""},
		{"colons", "apple: 1200\nbanana: 35\ncherry: 2", ""},
		{"uniq -c", "   1200 apple\n     35 banana\n      2 cherry", ""},
		{"Markdown", "| word | count |\n|---|--:|\n| apple | 1200 |\n| banana | 35 |\n| cherry | 2 |", ""},
		{"title", "Fruit, by me\n\nword,count\napple,1200\nbanana,35\ncherry,2", `("Fruit, by me")`},
		{"title over spaces", "Word list\nword count\napple 1200\nbanana 35\ncherry 2", `("Word list")`},
		{"unknown header", "fruit,sold\napple,1200\nbanana,35\ncherry,2", `header ("fruit,sold")`},
		{"sorted header", "apple,1200\nbanana,35\ncherry,2\nword,count", ""},
		{"pandas", ",word,count\n0,apple,1200\n1,banana,35\n2,cherry,2", ""},
		{"pandas tabs", "\tword\tcount\n0\tapple\t1200\n1\tbanana\t35\n2\tcherry\t2", ""},
		{"rank word count", "1 apple 1200\n2 banana 35\n3 cherry 2", ""},
		{"more columns", "lemma\tpos\tfreq\napple\tn\t1200\nbanana\t\t35\ncherry\tn\t2", ""},
		{"thousands", "apple,\"1,200\"\nbanana,35\ncherry,2", ""},
		{"thousands after spaces", "apple 1,200\nbanana 35\ncherry 2", ""},
		{"spaced thousands", "apple;1\u00a0200\nbanana;35\ncherry;2", ""},
		{"decimal commas", "apple;1.200,0\nbanana;35,0\ncherry;2", ""},
		{"exponents", "apple,1.2E+3\nbanana,35.0\ncherry,2", ""},
		{"total", "apple,1200\nbanana,35\ncherry,2\nTotal,1237", `("Total")`},
		{"repeats", "Apple,7\napple,1193\napple,5\nbanana,35\nbanana,35\ncherry,2", ""},
		{"tokens", "apple 1200\n\" 900\n, 800\n2024 70\nbanana 35\ncherry 2", "skipped 3 entries"},
		{"JSON", `{"apple": 1200, "banana": 35, "cherry": 2}`, ""},
		{"JSON pairs", `[["apple", 1200], ["banana", 35], ["cherry", 2]]`, ""},
		{"JSON lines", "{\"word\":\"apple\",\"count\":1200}\n{\"word\":\"banana\",\"count\":35}\n{\"word\":\"cherry\",\"count\":2}\n", ""},
	})
}

func TestZeroCountsStayPossible(t *testing.T) {
	assertAllRead(t, weights{"apple": 4, "banana": 2}, []sample{{"some", "apple,4\nbanana,0", ""}})
	assertAllRead(t, equal("apple banana"), []sample{{"all", "apple,0\nbanana,0", ""}})
}

func TestHeaderNamesAreWordsElsewhere(t *testing.T) {
	assertAllRead(t, equal("word count apple"), []sample{
		{"list.txt", "word\ncount\napple", ""},
		{"one line", "word,count,apple", ""},
	})
	assertAllRead(t, weights{"word": 9, "count": 4}, []sample{{"counted", "word,9\ncount,4", ""}})
}

func TestEntriesAreCutLikeBoards(t *testing.T) {
	list, warning := mustRead(t, "odd.txt", "dog's\nwell-known\nice cream\n3rd\n</div><script>\n=1+1\n\x1b[31mred\napple\n"+strings.Repeat("a", 65))
	assert.Equal(t, equal("dog s well known ice cream apple"), weightsOf(list))
	assert.Equal(t, `odd.txt: skipped 4 entries with digits or symbols (such as "3rd"); `+
		`skipped 1 entry over the length limit ("`+strings.Repeat("a", 40)+`…")`, warning)
}

func TestMessagesHoldNoEscapes(t *testing.T) {
	_, warning := mustRead(t, "a\x1b[2J\n.txt", "apple\n\x1b[31mred")
	assert.Equal(t, `"a\x1b[2J\n.txt": skipped 1 entry with digits or symbols ("\x1b[31mred")`, warning)
}

func TestUnusableFiles(t *testing.T) {
	whole := zip(t, strings.Repeat("apple\n", 5000))
	for _, c := range []struct{ text, cause string }{
		{"", "empty"},
		{"\ufeff \r\n", "empty"},
		{"# nothing\n", "no usable word"},
		{"[]", "no usable word"},
		{"12\n34\n", "no usable word"},
		{"word,count\n", "no usable word"},
		{"%PDF-1.7\nobj", "a PDF"},
		{zip(t, "%PDF-1.7\nobj"), "a PDF"},
		{"PK\x03\x04\x14\x00", "a spreadsheet"},
		{"\xd0\xcf\x11\xe0\xa1\xb1", "Excel"},
		{"<!DOCTYPE html>\napple", "HTML"},
		{"\x7fELF\x00\x00\x00\x00", "binary"},
		{"bear, word, wolf,\x00\nlion, frog, duck,\n", "binary"},
		{"bear, word, wolf, \x00\nlion, frog, duck,\n", "binary"},
		{whole[:len(whole)-9], "cut short"},
		{zip(t, whole), "gzipped twice"},
		{"apple\ncafé\nna\xefve\n", "line 3 is not UTF-8"},
		{"apple" + strings.Repeat("\nuser@example", 30), "30 of its 31 entries"},
		{"apple,Apfel\ndog,Hund\n", `line 1, "apple,Apfel", has several columns of text`},
		{"apple,5,70\ndog,3,20\n", `line 1, "apple,5,70", has numbers that may or may not be counts`},
		{"apple,5\ndog\ncat,3\n", `line 2, "dog", has no number`},
		{"apple,NaN\ndog,4\ncat,3\n", `line 1, "apple,NaN", has no number`},
		{"apple,5\ndog,1,200\ncat,3\n", `line 2, "dog,1,200", has 3 columns`},
		{"apple,5\n\"hot,4\ncat,3\n", `line 2, ""hot,4", opens a quotation`},
		{"apple\t1.200\ndog\t35\n", `line 1: the mark in the count "1.200"`},
		{"apple;35\ndog;1,200\n", `line 2: the mark in the count "1,200"`},
		{"apple\t1.5\ndog\t2,5\n", `line 2: the count "2,5"`},
		{"apple,-3.5\ndog,-4\n", "line 1, \"apple\": the count -3.5 is negative"},
		{"apple,1e99\ndog,4\n", "above the limit"},
		{"# pets\n[\"apple\"\n\"dog\"]", "line 3 is not valid JSON"},
		{`["apple", "dog"`, "unexpected end"},
		{`[true]`, "no usable word"},
		{`{"apple": "a fruit"}`, "could hold the words"},
		{`{"apple": {"count": 5}, "dog": {"count": 3}}`, "2 arrays or objects"},
		{`{"fruit": {"apple": "red"}, "pets": {"dog": "barks"}}`, "could hold the words"},
		{"import random\nwords = [\"apple\",\n\"dog\"", "line 2 starts a list that is not closed"},
		{"words = ['apple' 'dog']", "line 1 starts a list"},
		{"words = ['apple', pet]", "line 1 starts a list"},
		{"apple,a red fruit,\ndog,it barks,\n", "several columns of text"},
		{zip(t, "apple\n") + "\x00\x00 more than padding", "unzipping"},
		{strings.Repeat(`{"a":`, 50) + "[]" + strings.Repeat("}", 50), "nested more than"},
		{`[["apple", 5], "dog"]`, "for all or for none"},
	} {
		_, err := words.Read(strings.NewReader(c.text), "bad.txt", words.Options{})
		if assert.ErrorContains(t, err, c.cause, "%q", c.text) {
			assert.ErrorContains(t, err, "bad.txt: ")
		}
	}
}

func TestReadFile(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "list.txt")
	_, err := words.ReadFile(path, words.Options{})
	assert.ErrorIs(t, err, os.ErrNotExist)
	assert.ErrorContains(t, err, path)

	_, err = words.ReadFile(folder, words.Options{})
	assert.ErrorContains(t, err, folder+": this is a folder")

	require.NoError(t, os.WriteFile(path, []byte("apple\n"), 0o600))
	file, err := os.Open(path)
	require.NoError(t, err)
	defer func(stdin *os.File) { os.Stdin = stdin; file.Close() }(os.Stdin)
	os.Stdin = file
	for _, path := range []string{path, "-"} {
		list, err := words.ReadFile(path, words.Options{})
		require.NoError(t, err)
		assert.Equal(t, equal("apple"), weightsOf(list))
	}
}

func TestReadSecrets(t *testing.T) {
	var warning string
	opts := words.Options{Alphabet: game.English(), Warn: func(line string) { warning = line }}
	secrets, err := words.ReadSecrets(strings.NewReader("Venice\nyo-yo\nR2D2\nice  cream\nhello, world\ncafé\ncafe\nVENICE\nслово\na_b\n42\n"), "test", opts)
	require.NoError(t, err)
	assert.Equal(t, []string{"venice", "yo-yo", "r2d2", "ice cream", "hello, world", "cafe"}, secrets)
	assert.Equal(t, `test: folded 1 of the entries to plain letters; skipped 1 entry with letters outside the alphabet ("слово"); `+
		`skipped 2 entries that cannot be a secret (such as "a_b")`, warning)

	secrets, err = words.ReadSecrets(strings.NewReader("große Tür 5\nApollo 13 4\nHund 9\n"), "test", words.Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{"große tür", "apollo 13", "hund"}, secrets)

	_, err = words.ReadSecrets(strings.NewReader(russianText), "test", opts)
	assert.ErrorContains(t, err, "test: there is no usable word: skipped 4 entries with letters outside the alphabet")
}
