package web

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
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
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/words"
)

// realHandler serves the real solver on a short list, and returns its description of itself. There every
// object is closed, so that a field which it does not describe fails a test.
func realHandler(t *testing.T) (http.Handler, *openapi3.T) {
	list, err := words.Read(strings.NewReader("word,category\n"+strings.ReplaceAll("apple ample banana Brenda Bertha red rod fox fog ", " ", ",any\n")), "list.csv", words.Options{})
	require.NoError(t, err)
	player, err := ensemble.New(ensemble.Options{List: list, Strategy: "ngram"})
	require.NoError(t, err)
	load := func(context.Context, string, game.Alphabet, string) (service.Solver, error) {
		return ensemble.New(ensemble.Options{Strategy: "bigram"}) // for the English deck
	}
	handler := newHandler(Options{Service: service.New(service.Config{Default: player, Strategy: "ngram", Load: load})})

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
	for _, part := range schema.AllOf {
		closeObjects(part.Value)
	}
	for _, property := range schema.Properties {
		schema.AdditionalProperties.Has = new(false)
		closeObjects(property.Value)
	}
}

// exchange makes a request, checks that its reply fits the description, and returns what the description says of the request.
func exchange(t *testing.T, handler http.Handler, doc *openapi3.T, method, path, body string) (response *httptest.ResponseRecorder, invalid error) {
	t.Helper()
	newRequest := func() *http.Request {
		request := httptest.NewRequest(method, path, strings.NewReader(body))
		request.Header.Set("Content-Type", "application/json")
		return request
	}
	response = httptest.NewRecorder()
	handler.ServeHTTP(response, newRequest())
	item := doc.Paths.Find(path)
	require.NotNil(t, item, path)
	asked := &openapi3filter.RequestValidationInput{Request: newRequest(), Route: &routers.Route{Spec: doc, PathItem: item, Operation: item.GetOperation(method)}}
	assert.NoError(t, openapi3filter.ValidateResponse(t.Context(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: asked,
		Status:                 response.Code,
		Header:                 response.Header(),
		Body:                   response.Result().Body,
		Options:                &openapi3filter.Options{IncludeResponseStatus: true},
	}), body)
	return response, openapi3filter.ValidateRequest(t.Context(), asked)
}

func TestRealAnswersFitTheDescription(t *testing.T) {
	handler, doc := realHandler(t)
	replies := map[string]string{}
	for _, c := range []struct {
		method, path, body string
		status             int
	}{
		{"GET", "/healthz", ``, 200},
		{"GET", "/api/info", ``, 200},
		{"POST", "/api/hint", `{"pattern": "_pp_e", "wrong": ["x", "z"], "id": 1.5}`, 200},
		{"POST", "/api/hint", `{"pattern": "_ _ _", "strategy": "bigram", "id": "a"}`, 200},
		{"POST", "/api/hint", `{"board": "r?d fo?", "lives": 1, "top": 100, "secret": "tricky", "guessed": "rdfo"}`, 200},
		{"POST", "/api/hint", `{"pattern": "b____a", "secret": "listed", "given": "ab", "exclude": ["brenda"], "wrong_words": ["bertha"]}`, 200},
		{"POST", "/api/hint", `{"pattern": "b____a", "category": "any", "alphabet": "a-z", "earlier": ["fox"]}`, 200},
		{"POST", "/api/hint", `{"pattern": "____", "lives": 2, "secret": "listed", "prefer": ["bike", "hike", "like", "mike", "pike", "lamb", "lump", "club"]}`, 200},
		{"POST", "/api/hint", `{"pattern": "?pp?e", "id": 2}`, 400},
		{"POST", "/api/hint", `{"pattern": "__", "lang": "xx"}`, 400},
		{"POST", "/api/hint", `{"pattern": "` + strings.Repeat("_", service.MaxRequestBytes) + `"}`, 413},
		{"POST", "/api/pick", `{"count": 9, "category": "any", "hardest": true, "id": 1}`, 200},
		{"POST", "/api/pick", `{"prefer": "word,clue,level\ncafé,a place,easy\nr_2,a robot,hard", "seed": 1, "min_length": 4, "max_length": 4}`, 200},
		{"POST", "/api/pick", `{"count": 10}`, 400},
		{"POST", "/api/play", `{"secret_word": "Apple", "guesses": ["P", "z", "z", "hi", "ample", "apple", "e"], "given": "a", "exclude": ["addle"], "id": 1}`, 200},
		{"POST", "/api/play", `{"secret_word": "fox", "lives": 2, "reveal": "ao", "guesses": [{"reveal": true}], "prefix": "?", "chat": ["hi", "?z", "?g"], "with_review": true}`, 200},
		{"POST", "/api/play", `{"secret_word": "otter", "lang": "en", "with_clue": true, "chat": ["` + strings.Repeat("a", service.MaxRequestBytes) + `"]}`, 200},
		{"POST", "/api/play", `{"secret_word": "otter", "chat": ["` + strings.Repeat("a", service.MaxBytes(service.RoutePlay)) + `"]}`, 413},
	} {
		response, invalid := exchange(t, handler, doc, c.method, c.path, c.body)
		require.Equal(t, c.status, response.Code, response.Body.String())
		assert.NoError(t, invalid)
		replies[c.path] += response.Body.String()
	}
	for path, names := range map[string][]string{
		"/api/hint": {"Answer", "Letter", "Word", "Part", "Failure"}, "/api/pick": {"Picked", "Secret"},
		"/api/play": {"Played", "Move", "Review", "Result", "Turn", "Choice", "Rivals"},
	} {
		for _, name := range names {
			for field := range doc.Components.Schemas[name].Value.Properties {
				assert.True(t, strings.Contains(replies[path], `"`+field+`":`), "no reply had the field %s of %s", field, name)
			}
		}
	}
}

// TestTheDescriptionAllowsWhatTheServerTakes tries each field of each request, null, empty and of every type.
func TestTheDescriptionAllowsWhatTheServerTakes(t *testing.T) {
	handler, doc := realHandler(t)
	type route struct{ path, schema, least string }
	for _, r := range []route{
		{"/api/hint", "Request", `"pattern": "_pp_e", `}, {"/api/hint", "Request", `"board": "5", `}, {"/api/hint", "Request", ``},
		{"/api/pick", "PickRequest", ``}, {"/api/play", "PlayRequest", `"secret_word": "apple", `}, {"/api/play", "PlayRequest", ``},
	} {
		for _, field := range append(slices.Collect(maps.Keys(doc.Components.Schemas[r.schema].Value.Properties)), "unknown") {
			for _, value := range []string{`null`, `""`, `[]`, `[1]`, `{}`, `true`, `0`, `-1`, `2.5`, `3`, `100000`} {
				body := fmt.Sprintf(`{%s%q: %s}`, r.least, field, value)
				if strings.Contains(r.least, field+`"`) {
					body = fmt.Sprintf(`{%q: %s}`, field, value)
				}
				response, invalid := exchange(t, handler, doc, "POST", r.path, body)
				assert.Equal(t, invalid == nil, response.Code == 200, "%s %s: %.100s", r.path, body, response.Body)
			}
		}
	}
}

func TestTheDescriptionHasTheRealChoices(t *testing.T) {
	_, doc := realHandler(t)
	fields, order := doc.Components.Schemas["Request"].Value.Properties, doc.Components.Schemas["PickRequest"].Value.Properties
	for schema, choices := range map[*openapi3.SchemaRef][]string{
		fields["strategy"]: ensemble.Names(), fields["secret"]: ensemble.SecretKinds(), order["difficulty"]: host.Difficulties(),
	} {
		assert.ElementsMatch(t, append(choices, ""), slices.DeleteFunc(schema.Value.Enum, func(v any) bool { return v == nil }))
	}
	assert.EqualValues(t, game.MaxLives, *fields["lives"].Value.Max)
	assert.EqualValues(t, ensemble.MaxWords, *fields["top"].Value.Max)
	assert.EqualValues(t, host.MaxCount, *order["count"].Value.Max)
}
