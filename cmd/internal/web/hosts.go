package web

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/idna"

	"github.com/hangman/hangman/internal/message"
)

// ParseHost checks a host's name or address, and returns it as a browser would send it, without any port.
func ParseHost(text string) (string, error) {
	if addr, err := netip.ParseAddr(text); err == nil {
		return addr.String(), nil
	}
	parsed, err := url.Parse("//" + text)
	if err != nil || parsed.Host != text || parsed.Hostname() == "" || strings.Contains(text, "*") {
		return "", fmt.Errorf("%q is not a host's name, such as hangman.example", text)
	}
	return punycode(hostName(text))
}

// browserNames maps names as the URL standard does. That allows an underscore, which DNS does not.
var browserNames = idna.New(idna.MapForLookup(), idna.StrictDomainName(false), idna.CheckHyphens(false), idna.BidiRule())

// punycode spells a name such as bücher.example in ASCII.
func punycode(name string) (string, error) {
	ascii, err := browserNames.ToASCII(name)
	if err != nil {
		return "", fmt.Errorf("%q is not a host's name: %w", name, err)
	}
	return ascii, nil
}

// hostName reduces a Host header to its name or address.
func hostName(host string) string {
	name := (&url.URL{Host: host}).Hostname()
	return strings.TrimSuffix(strings.ToLower(name), ".")
}

// checkHost refuses a request for any host but this computer and the allowed ones. Another site can point its own name
// at 127.0.0.1 (DNS rebinding). A browser then lets that site's page read this server's answers, and only the Host
// header shows the trick.
func checkHost(allowed []string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := hostName(r.Host)
		if !isThisComputer(name) && !slices.Contains(allowed, name) {
			refuse(w, http.StatusForbidden, message.Error("not_allowed",
				`this server does not answer to the Host "{host}": name it with --allow-host`, name))
			return
		}
		next.ServeHTTP(w, r)
	})
}

// isThisComputer reports whether a host's name can only mean this computer, so that no other site can own it. RFC 6761
// reserves the names under localhost. Only HTTP/1.0, which no browser uses, may leave the name out.
func isThisComputer(name string) bool {
	if addr, err := netip.ParseAddr(name); err == nil {
		return addr.IsLoopback()
	}
	return name == "" || name == "localhost" || strings.HasSuffix(name, ".localhost")
}
