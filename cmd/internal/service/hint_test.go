package service

import (
	"context"
	"encoding/json"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
)

func refusal(t *testing.T, s *Service, route, body string) (failure Failure) {
	t.Helper()
	reply := s.Call(t.Context(), route, []byte(body))
	assert.Equal(t, StatusBadRequest, reply.Status, body)
	require.NoError(t, json.Unmarshal(reply.JSON, &failure))
	return failure
}

func TestSettingsLastForOneRequest(t *testing.T) {
	var call ensemble.Call
	config := fakeConfig(fakeSolver{before: func(_ context.Context, _ game.Board, c ensemble.Call) { call = c }})
	config.Lives, config.Secret = 8, ensemble.SecretListed
	s := New(config)

	got := ask[answer.Answer](t, s, RouteHint, `{"board": "? А ? ?", "lang": "RU", "lives": 3, "top": 2, "strategy": "em", "secret": "tricky"}`)
	assert.Equal(t, "_а__", got.Pattern)
	assert.Equal(t, 3, got.LivesLeft)
	assert.Len(t, got.Letters, 2)
	assert.Equal(t, "em", got.Stage)
	assert.Equal(t, ensemble.Call{Secret: ensemble.SecretTricky, Words: 2}, call)

	got = ask[answer.Answer](t, s, RouteHint, "\ufeff"+`{"pattern": "__", "lives": null, "lang": "", "id": null}`+"\r\n")
	assert.Equal(t, 8, got.LivesLeft)
	assert.Len(t, got.Letters, 26)
	assert.Equal(t, "ngram", got.Stage)
	assert.Equal(t, ensemble.Call{Secret: ensemble.SecretListed}, call)
}

func TestHouseRulesReachTheSolver(t *testing.T) {
	got := ask[answer.Answer](t, realService(t), RouteHint,
		`{"pattern": "b____a", "given": "B, A", "exclude": ["Brenda"], "wrong_words": ["bertha"]}`)
	assert.Equal(t, game.Rules{Given: "ab", Exclude: []string{"brenda"}, WrongWords: []string{"bertha"}}, got.Rules)
	assert.Equal(t, 5, got.LivesLeft)
	assert.Equal(t, []game.Candidate{{Text: "banana", Chance: 1, Listed: true}}, got.Words)
	assert.Equal(t, "banana", got.Solution)
}

func TestABadValueNamesItsField(t *testing.T) {
	s := New(fakeConfig(fakeSolver{}))
	for field, values := range map[string][]string{
		"lives":       {`0`, `65`, `-1`, `2.5`, `"6"`, `1e99`},
		"top":         {`0`, `101`, `true`},
		"strategy":    {`"best"`, `1`},
		"secret":      {`"apple"`, `[]`},
		"lang":        {`"xx"`, `{}`},
		"id":          {`true`, `[1]`, `{}`},
		"board":       {`"__"`, `5`},
		"given":       {`"z"`, `"1"`, `["a"]`},
		"exclude":     {`"apple"`, `[1]`, `[""]`, `[null]`, `["a_"]`},
		"wrong_words": {`"apple"`, `["жук"]`},
		"wrong":       {`"p"`, `["p"]`, `7`},
	} {
		for _, value := range values {
			failure := refusal(t, s, RouteHint, `{"pattern": "_pp_e", "`+field+`": `+value+`}`)
			assert.Equal(t, field, failure.Field, value)
			assert.Contains(t, failure.Error, field, value)
		}
	}
	assert.Contains(t, refusal(t, s, RouteHint, `{"board": "_ж"}`).Error, `"board"`)
}

func TestBadRequestsNameTheirCause(t *testing.T) {
	s := New(fakeConfig(fakeSolver{}))
	for line, cause := range map[string]string{
		``:                                     "not a JSON object",
		`_pp_e`:                                "not a JSON object",
		`null`:                                 "not a JSON object",
		`{"pattern": "__"`:                     "unexpected EOF",
		`{"pattern": "__"} {}`:                 "goes on after",
		`{"pattern": "__", "wrong": [7]}`:      `"wrong" must be a string`,
		`{"pattern": "__", "wrongs": "x"}`:     `unknown field "wrongs"`,
		`{"pattern": "apple"}`:                 "solved",
		`{"pattern": "__", "wrong": "abcdef"}`: "lost",
		`{"pattern": "_ж"}`:                    "ж",
	} {
		assert.Contains(t, refusal(t, s, RouteHint, line).Error, cause, line)
	}
}

func TestIDIsEchoedAsItWasWritten(t *testing.T) {
	s := New(fakeConfig(fakeSolver{before: func(_ context.Context, board game.Board, _ ensemble.Call) {
		if board.Pattern() == "panic_" {
			panic("oops")
		}
	}}))
	for _, id := range []string{`0`, `""`, `"7"`, `1.50`, `-1e3`, `12345678901234567890123`, `"ж\n"`} {
		for _, body := range []string{
			`{"pattern": "__", "id": ID}`,
			`{"pattern": "apple", "id": ID}`,
			`{"pattern": "panic_", "id": ID}`,
			`{"lives": {"id": 1}, "id": ID}`,
			`{"unknown": 1, "id": ID}`,
			`{"id": ID, "pattern": }`,
			`{"id": ID, "pattern": "` + strings.Repeat("_", MaxRequestBytes),
		} {
			reply := s.Call(t.Context(), RouteHint, []byte(strings.Replace(body, "ID", id, 1)))
			assert.True(t, strings.HasPrefix(string(reply.JSON), `{"id":`+id+`,`), "%s", reply.JSON)
		}
	}
}

func TestNotesPointToTheRightField(t *testing.T) {
	s := New(fakeConfig(fakeSolver{}))
	spaced := ask[answer.Answer](t, s, RouteHint, `{"pattern": "_ _ _ _ _"}`)
	assert.Equal(t, "_____", spaced.Pattern)
	assert.Contains(t, spaced.Note, `it is read like "board"`)
	assert.Equal(t, "_ _ __", ask[answer.Answer](t, s, RouteHint, `{"pattern": "_ _ __"}`).Pattern)

	solved := refusal(t, s, RouteHint, `{"pattern": "?pp?e"}`)
	assert.Equal(t, game.ErrSolved.Error(), solved.Error)
	assert.Contains(t, solved.Note, `"board" would read it as _pp_e`)
	assert.Contains(t, refusal(t, s, RouteHint, `{"pattern": "?????"}`).Note, `"board"`)
	assert.EqualValues(t, "word_among_letters", refusal(t, s, RouteHint, `{"pattern": "_____", "wrong": "x, mouse"}`).Notes[0].Code)
	for _, board := range []string{`"pattern": "_____"`, `"board": "5"`} {
		assert.Contains(t, ask[answer.Answer](t, s, RouteHint, `{`+board+`, "wrong": "badge"}`).Note, `each letter of "badge"`)
		assert.Empty(t, ask[answer.Answer](t, s, RouteHint, `{`+board+`, "wrong": "etaoi"}`).Note)
	}

	for _, plain := range []string{"_pp_e", "_ ____ _ou", "wh_?", "__-__", "a  __"} {
		assert.Empty(t, ask[answer.Answer](t, s, RouteHint, `{"pattern": "`+plain+`", "wrong": "xyz"}`).Note, plain)
	}
}

// The browser's build links this package, and pays for each import in download time.
func TestNoTransportOrTrainingIsLinked(t *testing.T) {
	imports, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output()
	require.NoError(t, err)
	require.Contains(t, string(imports), "hangman/ensemble\n")
	for _, heavy := range []string{"net/http", "cobra", "gorgonia"} {
		assert.NotContains(t, string(imports), heavy)
	}
}
