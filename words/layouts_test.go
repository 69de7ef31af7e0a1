package words_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/words"
)

func mustReadSecrets(t require.TestingT, name, text string) []string {
	secrets, err := words.ReadSecrets(strings.NewReader(text), name, words.Options{})
	require.NoError(t, err)
	return secrets
}

// assertEntries reads each file as a test set, and as a training list of equal weights.
func assertEntries(t *testing.T, want []string, samples []sample) {
	assertAllRead(t, equal(strings.Join(want, " ")), samples)
	for _, s := range samples {
		assert.Equal(t, want, mustReadSecrets(t, s.name, s.text), s.name)
	}
}

var fruit = []string{"fig", "plum", "pear", "lime"}

func TestWordsBetweenSeparators(t *testing.T) {
	assertEntries(t, []string{"fig", "word", "count", "lime"}, []sample{
		{"last line open", "fig, word,\ncount, lime\n", ""},
		{"last line closed", "fig, word,\ncount, lime,\n", ""},
		{"short last line", "fig, word, count,\nlime\n", ""},
		{"semicolons", "fig; word;\ncount; lime;\n", ""},
		{"groups", "Sweet:\nfig,\nword, count\n\nSour:\nlime\n", "2 entries as a title"},
		{"spaces", "fig word  count lime\n", ""},
	})
	assertEntries(t, fruit, []sample{
		{"no spaces", "fig,plum,pear,\nlime,\n", ""},
		{"padded rows.csv", "word,hint,\nfig,small,\nplum,blue,\npear,green,\nlime,sour,\n", ""},
	})
}

func TestALongLineMayHaveATitle(t *testing.T) {
	for _, separator := range []string{" ", ", "} {
		assert.Equal(t, []string{"my fruit", "fig", "plum"}, mustReadSecrets(t, "list", "My fruit\n"+strings.Repeat("fig"+separator+"plum"+separator, 40)))
	}
}

func TestALoneLine(t *testing.T) {
	for text, want := range map[string][]string{
		"sea otter": {"sea otter"}, "hello, world": {"hello", "world"}, `"big, blue whale"`: {"big, blue whale"},
		"12: blue whale": {"blue whale"}, "1. big blue whale": {"big blue whale"}, "otter: It swims, and dives": {"otter"},
	} {
		assert.Equal(t, want, mustReadSecrets(t, "list", text))
	}
}

func TestOutlines(t *testing.T) {
	assertEntries(t, fruit, []sample{
		{"restarts", "1 fig\n2 plum\n1 pear\n2 lime", ""},
		{"from 31", "31 fig\n32 plum\n33 pear\n35 lime", ""},
		{"cells from 31", "31,fig\n32,plum\n33,pear\n34,lime", ""},
		{"tight", "Unit 2\n1.fig\n2.plum\n3.pear\n4.lime", `header ("Unit 2")`},
		{"brackets", "(1) fig\n(2) plum\n(3) pear\n(4) lime", ""},
		{"square brackets", "[1] fig\n[2] plum\n[3] pear\n[4] lime", ""},
		{"letters", "a) fig\nb) plum\nc) pear\nd) lime", ""},
		{"sections", "Sweet\n1. fig\n2. plum\nSour\n1. pear\n2. lime", "skipped 2 entries as a title"},
		{"sections that count on", "Day 1\n1 fig\n2 plum\n\nDay 2\n3 pear\n4 lime", "skipped 2 entries as a title"},
		{"a missing number", "1. fig\nplum\n3. pear\n4. lime", ""},
		{"stars", "* fig\n* plum\n* pear\n* lime", ""},
		{"dots", "Fruit\n•\tfig\n•plum\n  ◦ pear\n• lime", `header ("Fruit")`},
		{"tasks", "# Fruit\n- [ ] fig\n- [x] plum\n- \"pear\"\n- lime", ""},
	})
	assertAllRead(t, weights{"fig": 1, "plum": 1, "pear": 2, "lime": 3}, []sample{
		{"rising counts", "1 fig\n1 plum\n2 pear\n3 lime", ""},
		{"numbered counts", "7. fig 1\n8. plum 1\n9. pear 2\n10. lime 3", ""},
		{"a comment is no header", "# Fruit, week 3\nfig,1\nplum,1\npear,2\nlime,3", ""},
		{"a header that is a comment", "# word,length,count\nfig,3,1\nplum,4,1\npear,4,2\nlime,4,3", ""},
	})
}

func TestNumbersInNumberedPhrasesAreNoCounts(t *testing.T) {
	assert.Equal(t, []string{"apollo 13", "catch 22", "jaws"}, mustReadSecrets(t, "list", "1.\tApollo 13\n2.\tCatch 22\n3.\tJaws"))
}

func TestHeadersAndCells(t *testing.T) {
	assertEntries(t, fruit, []sample{
		{"comment", "#word\trank\nfig\t1\nplum\t2\npear\t70\nlime\t9", ""},
		{"comment under a title", "My fruit\n#word\trank\nfig\t1\nplum\t2\npear\t70\nlime\t9", `("My fruit")`},
		{"comment over spaces", "# By me\n# word length\nfig 3\nplum 4\npear 4\nlime 4", ""},
		{"number sign", "#\tword\tlevel\n1\tfig\t1\n2\tplum\t9\n3\tpear\t5\n4\tlime\t5", ""},
		{"puzzle", "category,puzzle\nFood,FIG\nFood,PLUM\nFood,PEAR\nFood,LIME", ""},
		{"word before answer", "answer,word\nno,fig\nno,plum\nno,pear\nno,lime", ""},
		{"semicolons in clues", "word,hint\nfig,a; b\nplum,c; d\npear,e; f\nlime,g; h", ""},
		{"few clues", "word,hint\nfig\nplum\npear,green\nlime", ""},
		{"marks in clues", "hint,word\n\"the # 1\",fig\n\"\"\"so\"\" good\",plum\n\"a, b\",pear\n\"6\"\" long\",lime", ""},
		{"colons after clues", "word,hint\nfig,see also:\nplum,blue\npear,as in:\nlime,sour", ""},
		{"clues on several lines", "word\thint\nfig\t\"small\n\n# and sweet:\nand dry\"\nplum\tblue\npear\t\"a\nb\"\nlime\tsour", ""},
		{"declared separator", "sep=,\nword\nfig\nplum\npear\nlime", `header ("word")`},
		{"declared without a header", "sep=;\nfig\nplum\npear\nlime", ""},
	})
	assertAllRead(t, weights{"fig": 9, "plum": 7, "pear": 5}, []sample{
		{"stray quotation marks", "\"fig\t9\nplum\t7\npear\"\t5\n", ""},
	})
}

func TestCodeYAMLAndJSON(t *testing.T) {
	assertEntries(t, fruit, []sample{
		{"Python", "words = ['fig', \"plum\",  # ripe\n    'pear', 'l\\x69me',\n]\n", ""},
		{"bare Python", "['fig', 'plum', 'pear', 'lime']", ""},
		{"tuple", `WORDS: tuple[str, ...] = ("fig", "plum", "pear", "lime")`, ""},
		{"split", "words = '''fig plum\npear lime'''.split()", ""},
		{"split in brackets", "words = ('fig plum pear lime').split(' ')", ""},
		{"game", "import random\nPICS = ['''\n +--+''', 'o']\nword_list = 'fig plum pear lime'.split()\nseen = []\nprint('guess')", "skipped 1 entry as a list"},
		{"dictionary", "words = {'Sweet': 'fig plum'.split(), 'Sour': ['pear', 'lime']}", ""},
		{"two names", "easy = ['fig', 'plum']\nhard = ['pear', 'lime']", ""},
		{"a computed list", "words = ['fig', 'plum', 'pear', 'lime']\nkeys = ['q', other]", "skipped 1 entry as a list"},
		{"JavaScript", "/* Fruit */\nexport const words = [\n  {word: 'fig', hint: 'it\\'s small'}, {word: `plum`}, // ripe\n  {word: 'pear'}, {word: 'lime'}];", ""},
		{"Java", `private static final String[] WORDS = {"fig", "plum", "pear", "lime"};`, ""},
		{"Java list", `List<String> words = Arrays.asList("fig", "plum", "pear", "lime");`, ""},
		{"Go", "package main\n\nvar words = []string{\"fig\", \"plum\", \"pear\", \"lime\"}", ""},
		{"list.yml", "---\nwords:\n  - fig # small\n  - \"plum\"\n  - 'pear'\n  - lime\n", ""},
		{"categories.yaml", "sweet: [fig, plum]\nsour:\n- pear\n- lime\n", ""},
		{"unnamed YAML", "- word: fig\n  hint: small\n- word: plum\n- word: pear\n- word: lime\n", ""},
		{"no quotes", "[fig, plum, pear, lime]", ""},
		{"JSON categories", `{"version": 2, "lists": {"sweet": ["fig", "plum"], "sour": ["pear", "lime"]}}`, ""},
		{"JSON category records", `[{"name": "sweet", "words": ["fig", "plum"]}, {"name": "sour", "words": ["pear", "lime"]}]`, ""},
		{"JSON answers", `[{"id": 1, "name": "x", "answer": "fig"}, {"answer": "plum"}, {"puzzle": "pear"}, {"solution": "lime"}]`, ""},
		{"JSON Lines of strings", "\"f\\u0069g\"\n\"plum\"\n\"pear\"\n\"lime\"\n", ""},
	})
	assertEntries(t, []string{"no", "null", "true"}, []sample{{"keywords.yml", "- no\n- null\n- true\n", ""}})

	_, err := words.Read(strings.NewReader("words:\n  - fig\n - \"plum\n"), "bad.yml", words.Options{})
	assert.ErrorContains(t, err, "bad.yml: this is not valid YAML")
}
