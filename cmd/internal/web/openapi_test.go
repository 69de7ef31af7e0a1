package web

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/cmd/internal/service"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// realHandler serves the real solver on a short list, and returns its description of itself. There every
// object is closed, so that a field which it does not describe fails a test.
func realHandler(t *testing.T) (http.Handler, *openapi3.T) {
	list, err := words.Read(strings.NewReader("word,category\n"+strings.ReplaceAll("apple ample banana Brenda Bertha red rod fox fog ", " ", ",any\n")), "list.csv", words.Options{})
	require.NoError(t, err)
	player, err := ensemble.New(ensemble.Options{List: list, Strategy: "ngram"})
	require.NoError(t, err)
	handler, err := newHandler(Options{Service: service.New(service.Config{Default: player, Strategy: "ngram"})})
	require.NoError(t, err)

	response := httptest.NewRecorder()
	handler.ServeHTTP(response, httptest.NewRequest("GET", "/openapi.json", nil))
	doc, err := openapi3.NewLoader().LoadFromData(response.Body.Bytes())
	require.NoError(t, err)
	require.NoError(t, doc.Validate(t.Context()))
	for _, schema := range doc.Components.Schemas {
		closeObjects(schema.Value)
	}
	return handler, doc
}

func closeObjects(schema *openapi3.Schema) {
	if schema.Items != nil {
		closeObjects(schema.Items.Value)
	}
	for _, property := range schema.Properties {
		schema.AdditionalProperties.Has = new(false)
		closeObjects(property.Value)
	}
}

func TestRealAnswersFitTheDescription(t *testing.T) {
	handler, doc := realHandler(t)
	var hints strings.Builder
	for _, c := range []struct {
		method, path, body string
		status             int
	}{
		{"GET", "/healthz", ``, 200},
		{"GET", "/api/info", ``, 200},
		{"POST", "/api/hint", `{"pattern": "_pp_e", "wrong": "xz", "id": 1.5}`, 200},
		{"POST", "/api/hint", `{"pattern": "_ _ _", "strategy": "bigram", "id": "a"}`, 200},
		{"POST", "/api/hint", `{"board": "r?d fo?", "lives": 1, "top": 100, "secret": "tricky"}`, 200},
		{"POST", "/api/hint", `{"pattern": "b____a", "secret": "listed", "given": "ab", "exclude": ["brenda"], "wrong_words": ["bertha"]}`, 200},
		{"POST", "/api/hint", `{"pattern": "b____a", "category": "any", "alphabet": "a-z"}`, 200},
		{"POST", "/api/hint", `{"pattern": "?pp?e", "id": 2}`, 400},
		{"POST", "/api/hint", `{"pattern": "__", "lang": "xx"}`, 400},
		{"POST", "/api/hint", `{"pattern": "` + strings.Repeat("_", service.MaxRequestBytes) + `"}`, 413},
	} {
		newRequest := func() *http.Request {
			request := httptest.NewRequest(c.method, c.path, strings.NewReader(c.body))
			request.Header.Set("Content-Type", "application/json")
			return request
		}
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, newRequest())
		require.Equal(t, c.status, response.Code, response.Body.String())
		if c.path == "/api/hint" {
			hints.WriteString(response.Body.String())
		}

		path := doc.Paths.Find(c.path)
		require.NotNil(t, path, c.path)
		route := &routers.Route{Spec: doc, PathItem: path, Operation: path.GetOperation(c.method)}
		asked := &openapi3filter.RequestValidationInput{Request: newRequest(), Route: route}
		assert.NoError(t, openapi3filter.ValidateRequest(t.Context(), asked))
		assert.NoError(t, openapi3filter.ValidateResponse(t.Context(), &openapi3filter.ResponseValidationInput{
			RequestValidationInput: asked,
			Status:                 response.Code,
			Header:                 response.Header(),
			Body:                   response.Result().Body,
			Options:                &openapi3filter.Options{IncludeResponseStatus: true},
		}))
	}
	for _, name := range []string{"Answer", "Letter", "Word", "Part", "Failure"} {
		for field := range doc.Components.Schemas[name].Value.Properties {
			assert.Contains(t, hints.String(), `"`+field+`":`, "no reply had this field of %s", name)
		}
	}
}

func TestTheDescriptionHasTheRealChoices(t *testing.T) {
	_, doc := realHandler(t)
	fields := doc.Components.Schemas["Request"].Value.Properties
	assert.ElementsMatch(t, ensemble.Names(), fields["strategy"].Value.Enum)
	assert.ElementsMatch(t, service.SecretKinds(), fields["secret"].Value.Enum)
	assert.EqualValues(t, game.MaxLives, *fields["lives"].Value.Max)
	assert.EqualValues(t, ensemble.MaxWords, *fields["top"].Value.Max)
}
