package web

import (
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/cmd/internal/service"
	"github.com/hangman/hangman/game"
)

func TestHintGivesTheStreamsJSON(t *testing.T) {
	url := startServer(t, optionsFor(fakeSolver{}))
	status, reply := post(t, url+"/api/hint", `{"pattern": "_pp_e?", "wrong": "ñbcdfghijklmnoqrstuvwxy", "lives": 30}`)
	assert.Equal(t, http.StatusOK, status)
	assert.JSONEq(t, `{"letter": "a", "letters": [{"letter": "a", "chance": 0.5}, {"letter": "z", "chance": 0.037037037037037035}],
		"words": [{"word": "appae?", "chance": 0.6, "listed": true}, {"word": "zppze?", "chance": 0.001, "listed": false}],
		"pattern": "_pp_e?", "wrong": "bcdfghijklmnoqrstuvwxyñ", "lives_left": 7, "stage": "fake", "fits": 1, "win_chance": 0.8}`, reply)
}

func TestFailuresAreJSONWithAStatus(t *testing.T) {
	url := startServer(t, optionsFor(fakeSolver{before: func(board game.Board) error {
		if board.Pattern() == "panic_" {
			panic("oops")
		}
		return errors.New("the solver broke")
	}}))
	for _, c := range []struct {
		method, path, body string
		status             int
		cause              string
	}{
		{"POST", "/api/hint", `pattern=__`, 400, "not a JSON object"},
		{"POST", "/api/hint", `{}`, 400, "empty"},
		{"POST", "/api/hint", `{"pattern": "?pp?e"}`, 400, "solved"},
		{"POST", "/api/hint", `{"pattern": "_p", "wrong": "p"}`, 400, "both revealed and wrong"},
		{"POST", "/api/hint", `{"pattern": "` + strings.Repeat("_", service.MaxRequestBytes) + `"}`, 413, "65536 bytes"},
		{"GET", "/api/hint", ``, 405, "POST"},
		{"POST", "/api/hint", `{"pattern": "panic_"}`, 500, "internal error: oops"},
		{"POST", "/api/hint", `{"pattern": "__"}`, 500, "the solver broke"},
		{"POST", "/healthz", ``, 405, "GET"},
		{"POST", "/page/nothing", `{}`, 404, "no route"},
		{"POST", "/page/board", `{"board": "_ж"}`, 400, "ж"},
		{"POST", "/page/watch", `{"word": "123"}`, 400, "no letter"},
	} {
		status, reply := call(t, http.DefaultClient, c.method, url+c.path, c.body)
		var failure service.Failure
		require.NoError(t, json.Unmarshal([]byte(reply), &failure), reply)
		assert.Equal(t, c.status, status, c.cause)
		assert.Contains(t, failure.Error, c.cause)
		assert.Equal(t, status == 500, failure.Code == "internal_error", c.cause)
	}
}

func TestPageViews(t *testing.T) {
	type view struct {
		Pattern, Wrong, Secret string
		LivesLeft              int `json:"lives_left"`
		Solved                 bool
		Answer                 *struct{ Letter string }
	}
	url := startServer(t, optionsFor(fakeSolver{}))
	for _, c := range []struct {
		route, body, move string
		want              view
	}{
		{"board", `{"board": "? P P ? E", "wrong": "Z, A"}`, "b", view{Pattern: "_pp_e", Wrong: "az", LivesLeft: 4}},
		{"board", `{"pattern": "yo-yo"}`, "", view{Pattern: "yo-yo", LivesLeft: 6, Solved: true, Secret: "yo-yo"}},
		{"board", `{"board": "__", "wrong": "abcdef"}`, "", view{Pattern: "__", Wrong: "abcdef"}},
		{"watch", `{"word": "Añ-2", "moves": ["a", "b"]}`, "c", view{Pattern: "a_-2", Wrong: "b", LivesLeft: 5}},
	} {
		_, reply := post(t, url+"/page/"+c.route, c.body)
		var got view
		require.NoError(t, json.Unmarshal([]byte(reply), &got))
		if c.move != "" {
			require.NotNil(t, got.Answer, reply)
			assert.Equal(t, c.move, got.Answer.Letter)
			got.Answer = nil
		}
		assert.Equal(t, c.want, got)
	}
}

func TestPageIsConfinedToItsOwnFiles(t *testing.T) {
	handler := newHandler(optionsFor(fakeSolver{}))
	get := func(path string) *httptest.ResponseRecorder {
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequest("GET", path, nil))
		return response
	}

	page := get("/")
	assert.Contains(t, page.Header().Get("Content-Security-Policy"), "default-src 'none'")
	assert.Contains(t, get("/assets/main.js").Header().Get("Content-Type"), "javascript")
	for _, path := range []string{"/page.html", "/assets/missing.js", "/assets/state/"} {
		assert.Equal(t, http.StatusNotFound, get(path).Code, path)
	}
}
