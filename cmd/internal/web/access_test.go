package web

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnLoopbackOnlyKnownHostsAreAnswered(t *testing.T) {
	opts := optionsFor(fakeSolver{})
	plain := startServer(t, opts)
	opts.Hosts = []string{"hangman.example"}
	proxied := startServer(t, opts)
	status := func(url, host string) int {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url+"/api/info", nil)
		require.NoError(t, err)
		request.Host = host // only the header: the connection goes to the test's own server
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		return response.StatusCode
	}
	for _, host := range []string{"localhost", "LocalHost.:8080", "app.localhost", "127.0.0.1:1", "127.0.0.2", "[::1]:80", "[::1]"} {
		assert.Equal(t, http.StatusOK, status(plain, host), host)
	}
	for _, host := range []string{"other.example", "localhost.other.example", "127.0.0.1.other.example:80", "notlocalhost", "192.0.2.1"} {
		assert.Equal(t, http.StatusForbidden, status(plain, host), host)
		assert.Equal(t, http.StatusForbidden, status(proxied, host), host)
	}
	assert.Equal(t, http.StatusForbidden, status(plain, "hangman.example"))
	assert.Equal(t, http.StatusOK, status(proxied, "Hangman.example:443"))
}

func TestOnlyAllowedOriginsMayCall(t *testing.T) {
	const overlay, other = "https://overlay.example", "https://other.example"
	for _, c := range []struct {
		allowed        []string
		method, origin string
		status         int
	}{
		{nil, "POST", overlay, 403},
		{nil, "OPTIONS", overlay, 403},
		{[]string{overlay}, "POST", overlay, 200},
		{[]string{overlay}, "OPTIONS", overlay, 204},
		{[]string{overlay}, "POST", other, 403},
		{[]string{overlay}, "POST", "null", 403},
		{[]string{"*"}, "POST", other, 200},
	} {
		opts := optionsFor(fakeSolver{})
		opts.Origins = c.allowed
		handler := newHandler(opts)
		request := httptest.NewRequest(c.method, "/api/hint", strings.NewReader(`{"pattern": "__"}`))
		request.Header.Set("Origin", c.origin)
		request.Header.Set("Sec-Fetch-Site", "cross-site")
		request.Header.Set("Access-Control-Request-Method", "POST")
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, request)

		assert.Equal(t, c.status, response.Code, c)
		assert.Equal(t, c.status != 403, response.Header().Get("Access-Control-Allow-Origin") == c.origin, c)
	}
}

func TestParseOrigin(t *testing.T) {
	for text, want := range map[string]string{
		"HTTPS://Overlay.example:443/": "https://overlay.example", "http://localhost:3000": "http://localhost:3000", "*": "*", "null": "null",
		"https://Bücher.example:8443": "https://xn--bcher-kva.example:8443", "http://faß.example": "http://xn--fa-hia.example", "http://[::1]:80": "http://[::1]",
		"overlay.example": "", "https://overlay.example/page": "", "https://*.example": "", "https://me@overlay.example": "", "": "",
	} {
		got, err := ParseOrigin(text)
		assert.Equal(t, want, got, text)
		assert.Equal(t, want == "", err != nil, text)
	}
}

func TestParseHost(t *testing.T) {
	for text, want := range map[string]string{
		"Hangman.example:8080": "hangman.example", "[2001:db8::1]:80": "2001:db8::1", "2001:DB8::1": "2001:db8::1",
		"BÜCHER.example": "xn--bcher-kva.example", "xn--bcher-kva.example": "xn--bcher-kva.example", "my_bot": "my_bot",
		"https://hangman.example": "", "hangman.example/": "", "*": "", "": "",
	} {
		got, err := ParseHost(text)
		assert.Equal(t, want, got, text)
		assert.Equal(t, want == "", err != nil, text)
	}
}

func TestAClientIsAnAddress(t *testing.T) {
	client := func(address string) string { return clientOf(&http.Request{RemoteAddr: address}) }
	assert.Equal(t, client("192.0.2.1:1000"), client("192.0.2.1:2000"))
	assert.NotEqual(t, client("192.0.2.1:1000"), client("192.0.2.2:1000"))
	assert.Equal(t, client("[2001:db8::1]:1000"), client("[2001:db8::2]:1000"))
	assert.NotEqual(t, client("[2001:db8::1]:1000"), client("[2001:db8:0:1::1]:1000"))
}
