package web

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/rs/cors"

	"github.com/hangman/hangman/internal/message"
)

const (
	anyOrigin = "*"
	// fileOrigin is what a browser sends for a page opened from a file, and for any sandboxed frame.
	fileOrigin = "null"
	// preflightSeconds is how long a browser may remember that a request is allowed.
	preflightSeconds = 600
)

var defaultPorts = map[string]string{"http": ":80", "https": ":443"}

// ParseOrigin checks a site's origin, "*" or "null", and returns it as a browser would send it.
func ParseOrigin(text string) (string, error) {
	if text == anyOrigin || text == fileOrigin {
		return text, nil
	}
	origin := strings.TrimSuffix(strings.ToLower(text), "/")
	parsed, err := url.Parse(origin)
	if err != nil || parsed.Hostname() == "" || origin != parsed.Scheme+"://"+parsed.Host || strings.Contains(origin, "*") {
		return "", fmt.Errorf("%q is not an origin: give a scheme and a host with no path, such as https://overlay.example, or *", text)
	}
	name, err := punycode(parsed.Hostname())
	origin = parsed.Scheme + "://" + strings.Replace(parsed.Host, parsed.Hostname(), name, 1)
	return strings.TrimSuffix(origin, defaultPorts[parsed.Scheme]), err
}

// checkOrigin lets pages of the allowed sites call the server (CORS). It refuses calls from pages of any other site,
// which could otherwise keep a visitor's solver busy.
func checkOrigin(allowed []string, next http.Handler) http.Handler {
	protection := http.NewCrossOriginProtection()
	isAllowed := func(origin string) bool {
		return origin != "" && (slices.Contains(allowed, origin) || slices.Contains(allowed, anyOrigin))
	}
	shared := cors.New(cors.Options{
		AllowOriginFunc:     isAllowed,
		AllowedHeaders:      []string{"Content-Type"},
		ExposedHeaders:      []string{"Retry-After"},
		AllowPrivateNetwork: true, // for a public page that calls this computer
		MaxAge:              preflightSeconds,
	}).Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		preflight := r.Method == http.MethodOptions && r.Header.Get("Access-Control-Request-Method") != ""
		if !isAllowed(r.Header.Get("Origin")) && (preflight || protection.Check(r) != nil) {
			refuse(w, http.StatusForbidden, message.Error("not_allowed",
				"pages of other sites may not call this server, unless --allow-origin names them"))
			return
		}
		shared.ServeHTTP(w, r)
	})
}
