package web

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/internal/language/languages"
)

// neverShown holds the codes that the page's requests cannot cause. Any other code needs a text in every language.
var neverShown = []string{
	// The page sends well-formed requests for the routes that exist.
	"invalid_json", "wrong_type", "fields_conflict", "no_route", "pattern_is_exact", "pattern_spaced_out", "prefix_too_long",
	// It has no such setting.
	"checkpoint_alphabet", "invalid_alphabet", "difficulty_and_hardest", "lengths_crossed", "list_no_such_column", "unknown_encoding",
	// Its lists are pasted text, one at a time, in the language's alphabet.
	"list_is_folder", "list_not_utf8", "list_is_turkish", "list_too_many_letters",
	"skipped_non_word", "entries_folded", "file_notes", "file_without_counts",
	// It draws a finished game, and its secrets are never ruled out.
	"board_solved", "game_lost", "secret_ruled_out",
}

// forProgrammers holds how the errors without a code start. Only a faulty program or damaged data can cause them.
var forProgrammers = []string{
	// A move that the referee would not make.
	"%q cannot be guessed", "%q does not fit the board", "that letter cannot be guessed", "position %d is not a blank",
	"the given letter %q is not hidden", "the solver's move is illegal", "internal error",
	// Stored games, files on a disk, and built-in data.
	"cannot read the stored game", "an absent letter is also", "its secret does not fit", "the %s file beside it", "there is no file to read",
	"no set of shares is named", "%s was made for another language",
	// Wrong arguments in Go.
	"the list's alphabet is", "the alphabet has no letters", "the list has no words", "word %d",
	// These only say what kind an error is. Its cause, with a code, follows.
	"too few secrets", "cannot use the category", "cannot use the clue",
}

// readsUsersText matches the packages through which all that a person types on the page goes.
var readsUsersText = regexp.MustCompile(`/hangman/(game|host|words|words/internal/format|internal/language|internal/lexicon/typed|cmd/internal/service)$`)

// sourceCall is a call in the source, with those of its first arguments that are string literals.
type sourceCall struct {
	pkg, function string
	literals      []string
}

// callsBehindThePage returns the calls in the site's solver: the service, and all of this module that it imports.
func callsBehindThePage(t *testing.T) (calls []sourceCall) {
	const format = `{{if and .Module .Module.Main}}{{range .GoFiles}}{{$.ImportPath}} {{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`
	list := exec.Command("go", "list", "-deps", "-f", format, "../../hangman-wasm")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	listed, err := list.Output()
	require.NoError(t, err)
	for line := range strings.Lines(strings.ReplaceAll(string(listed), "\n\n", "\n")) {
		pkg, path, _ := strings.Cut(strings.TrimSpace(line), " ")
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		require.NoError(t, err)
		for node := range ast.Preorder(file) {
			if made, isCall := node.(*ast.CallExpr); isCall {
				calls = append(calls, sourceCall{pkg, types.ExprString(made.Fun), literalsOf(made)})
			}
		}
	}
	return calls
}

func literalsOf(made *ast.CallExpr) (literals []string) {
	for _, argument := range made.Args {
		text, err := strconv.Unquote(types.ExprString(argument))
		if err != nil {
			break
		}
		literals = append(literals, text)
	}
	return literals
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

func TestEveryNoteAndErrorHasATextInEveryLanguage(t *testing.T) {
	tables, _ := readTexts()
	var codes []string
	for _, c := range callsBehindThePage(t) {
		if c.function != "message.Note" && c.function != "message.Error" {
			continue
		}
		require.GreaterOrEqual(t, len(c.literals), 2, "a message in %s needs its code and its text as literals", c.pkg)
		code, english := c.literals[0], c.literals[1]
		codes = append(codes, code)
		if slices.Contains(neverShown, code) {
			continue
		}
		for _, lang := range languages.Codes() {
			var text string
			if assert.NoError(t, json.Unmarshal(tables[lang][code], &text), "texts/%s.json has no text for %s: %s", lang, code, english) {
				assert.Subset(t, placeholder.FindAllString(english, -1), placeholder.FindAllString(text, -1), "%s in %s", code, lang)
			}
		}
	}
	assert.Subset(t, codes, neverShown)
	for name := range tables[languages.English] {
		if strings.Contains(name, "_") {
			assert.Contains(t, codes, name, "nothing has this code")
		}
	}
}

func TestEveryErrorThatAPersonCanCauseHasACode(t *testing.T) {
	for _, c := range callsBehindThePage(t) {
		if c.function != "errors.New" && c.function != "fmt.Errorf" || !readsUsersText.MatchString(c.pkg) {
			continue
		}
		text := strings.Join(c.literals[:min(1, len(c.literals))], "")
		wraps := strings.Contains(text, "%w")
		isListed := slices.ContainsFunc(forProgrammers, func(start string) bool { return strings.HasPrefix(text, start) })
		assert.True(t, wraps || isListed, "make this error in %s with message.Error: %s", c.pkg, text)
	}
}
