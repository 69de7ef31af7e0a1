package words_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words"
)

func TestFilesThatLookLikeSomethingElse(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"proverbs.txt", "haste makes waste\nfirst come, first served\nout of sight, out of mind\nwaste not, want not", "haste makes waste|first come, first served|out of sight, out of mind|waste not, want not"},
		{"films.txt", "2012\nfrost/nixon\njaws\nup", "frost/nixon|jaws|up"},
		{"game.json", `{"categories": ["PLACE"], "puzzles": [{"category": "PLACE", "solution": "THE MOON"}]}`, "the moon"},
		{"groups.json", `[{"name": "Animals", "items": ["cat"]}, {"name": "Fruit", "items": ["fig"]}]`, "cat|fig"},
		{"records.json", `[{"word": "cat", "synonyms": ["puss"]}]`, "cat"},
		{"block.yaml", "words: |\n  sea lion\n  seal\n", "sea lion|seal"},
		{"version.yaml", "%YAML 1.2\n---\n- seal\n- orca\n", "seal|orca"},
		{"alias.yaml", "wet: &wet [seal]\ndry: [camel]\nwords: *wet\n", "seal"},
		{"closed.yaml", "---\n- seal\n- orca\n...\n", "seal|orca"},
		{"stop.py", "stop_words = ['the']\nwords = ['seal']\nguessed = []\nguessed.append('a')\n", "seal"},
		{"quoted.txt", "\"we are # one\"\nseal # wet\n", "we are # one|seal"},
		{"ragged.txt", "ant, bee, cat, dog, eel\nfox, gnu\n", "ant|bee|cat|dog|eel|fox|gnu"},
	} {
		assert.Equal(t, c.want, strings.Join(mustReadSecrets(t, c.name, c.text), "|"), c.name)
	}
}

func TestADoubtShowsTheColumnsAndAChoiceSettlesIt(t *testing.T) {
	for _, c := range []struct{ text, shown, column, want string }{
		{"Ptak;SOWA\nKolor;ZIELONY\n", `1 has "Ptak", 2 has "SOWA"`, "2", "sowa|zielony"},
		{"cat,pet,small\ndog,pet\n", `1 has "cat", 2 has "pet"`, "1", "cat|dog"},
		{"english,german\napple,\nhouse,\ndog,Hund\n", `1 has "english"`, "English", "apple|house|dog"},
		{`[{"dicho": "mar en calma", "sentido": "paz"}]`, `"dicho" has "mar en calma", "sentido" has "paz"`, "dicho", "mar en calma"},
		{`[{"name": "ann", "title": "doctor"}]`, `"name" has "ann", "title" has "doctor"`, "title", "doctor"},
		{`[{"name": "cat", "tags": ["pet"]}]`, `"name" has "cat", "tags" has "pet"`, "name", "cat"},
		{`{"apple": "a fruit", "dog": "a pet"}`, `1 has "apple"`, "1", "apple|dog"},
		{"passwords = ['hunter']\nanimals = ['cat']\n", `"passwords" has "hunter", "animals" has "cat"`, "animals", "cat"},
	} {
		_, err := words.ReadSecrets(strings.NewReader(c.text), "list", words.Options{})
		assert.Contains(t, []message.Code{"list_which_column", "list_which_field"}, codeOf(err), c.text)
		assert.ErrorContains(t, err, c.shown)
		secrets, err := words.ReadSecrets(strings.NewReader(c.text), "list", words.Options{Column: c.column})
		require.NoError(t, err, c.text)
		assert.Equal(t, c.want, strings.Join(secrets, "|"))
	}
	_, err := words.Read(strings.NewReader("word,clue\ncat,purrs\n"), "list", words.Options{Column: "wort"})
	assert.ErrorContains(t, err, `there is no column "wort": "word" has "cat"`)
}

func TestWhatCannotBeReadRightlyIsRefused(t *testing.T) {
	const advice = "with one entry on each line"
	for text, cause := range map[string]string{
		"word,count\n,12\n,7\n":                               "no usable word",
		"go, dog, go,\nsee, spot, run,\n":                     "may be a phrase",
		"we are # one\nthe end\n":                             "may start a comment",
		"words = ['cat']\nwords += ['fox']\n":                 advice,
		"words = ['cat']\nwords.append('fox')\n":              advice,
		"words = ['cat'] + more\n":                            advice,
		"/*\nwords = ['old']\n*/\nwords = ['cat']\n":          advice,
		"import json\nwords = json.load(open('w.json'))\n":    advice,
		"words: [" + strings.Repeat("a,", 2_000_000) + "a]\n": "over the limit",
	} {
		_, err := words.Read(strings.NewReader(text), "list", words.Options{})
		assert.ErrorContains(t, err, cause, "%.50q", text)
	}
}

func TestCategoriesAndCluesAreKept(t *testing.T) {
	for name, text := range map[string]string{
		"list.csv":  "Category,Word,Hint\nAnimals,Sea Lion,It barks\nFruit,fig,\n",
		"list.json": `{"Animals": [{"word": "Sea Lion", "clue": "It barks"}], "Fruit": ["fig"]}`,
		"list.yaml": "- category: Animals\n  words:\n    - {word: Sea Lion, hint: It barks}\n- category: Fruit\n  words: [fig]\n",
	} {
		list, _ := mustRead(t, name, text)
		fig := words.Label{Text: "fig", Category: "Fruit"}
		assert.Equal(t, []words.Label{fig, {Text: "sea lion", Category: "Animals", Clue: "It barks"}}, list.Labels(), name)
		rest, _ := list.Partition(func(word string) bool { return word == "lion" })
		assert.Equal(t, []words.Label{fig}, rest.Labels())
	}
}
