package web

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

const (
	anyOrigin = "*"
	// fileOrigin is what a browser sends for a page opened from a file, and for any sandboxed frame.
	fileOrigin = "null"
	// preflightSeconds is how long a browser may remember that a request is allowed.
	preflightSeconds = "600"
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
	return strings.TrimSuffix(origin, defaultPorts[parsed.Scheme]), nil
}

// checkOrigin lets pages of the allowed sites call the server (CORS), and stops those of any other site
// from spending a visitor's solver.
func checkOrigin(allowed []string, next http.Handler) http.Handler {
	protection := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if len(allowed) > 0 {
			w.Header().Add("Vary", "Origin")
		}
		origin := r.Header.Get("Origin")
		welcome := origin != "" && (slices.Contains(allowed, origin) || slices.Contains(allowed, anyOrigin))
		preflight := r.Method == http.MethodOptions && r.Header.Get("Access-Control-Request-Method") != ""
		if welcome {
			w.Header().Set("Access-Control-Allow-Origin", origin)
			w.Header().Set("Access-Control-Expose-Headers", "Retry-After")
		}
		switch {
		case welcome && preflight:
			answerPreflight(w)
		case !welcome && (preflight || protection.Check(r) != nil):
			refuse(w, http.StatusForbidden, errors.New("pages of other sites may not call this server, unless --allow-origin names them"))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func answerPreflight(w http.ResponseWriter) {
	header := w.Header()
	header.Set("Access-Control-Allow-Methods", "GET, POST")
	header.Set("Access-Control-Allow-Headers", "Content-Type")
	header.Set("Access-Control-Allow-Private-Network", "true") // for a public page that calls this computer
	header.Set("Access-Control-Max-Age", preflightSeconds)
	w.WriteHeader(http.StatusNoContent)
}
