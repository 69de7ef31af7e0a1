// Package web serves a [service.Service] over HTTP, with one embedded page and a description of the API.
package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/hangman/hangman/cmd/internal/service"
)

// The limits that docs/api.md states.
const (
	maxHeaderBytes = 64 << 10 // a browser sends the cookies of every other server on localhost

	readTimeout   = 10 * time.Second
	writeTimeout  = 60 * time.Second // counts from the request's headers, so it includes the queue
	idleTimeout   = 60 * time.Second
	shutdownGrace = 15 * time.Second
)

// Options say what to serve, and to whom.
type Options struct {
	Service *service.Service
	// Origins are other sites whose pages may call the API, as [ParseOrigin] returns them.
	Origins []string
	// Hosts are the names that the server answers to besides this computer's own, as [ParseHost] returns them. If Hosts is
	// empty, a server that listens beyond loopback answers to any name.
	Hosts []string
	// OwnWords makes the page start with the service's default word list, and not with that of the browser's language. If
	// the default list is not built in, the page starts with it whatever OwnWords says.
	OwnWords bool
}

// Serve answers requests until ctx ends, then finishes the requests under way. It closes the listener.
func Serve(ctx context.Context, listener net.Listener, opts Options) error {
	handler := newHandler(opts)
	if addr, ok := listener.Addr().(*net.TCPAddr); ok && addr.IP.IsLoopback() || len(opts.Hosts) > 0 {
		handler = checkHost(opts.Hosts, handler)
	}
	server := &http.Server{
		Handler:        handler,
		ConnState:      closeSilent(ctx),
		ReadTimeout:    readTimeout,
		WriteTimeout:   writeTimeout,
		IdleTimeout:    idleTimeout,
		MaxHeaderBytes: maxHeaderBytes,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if err := server.Shutdown(grace); err != nil {
		return errors.Join(fmt.Errorf("cut off requests still unanswered after %v", shutdownGrace), server.Close())
	}
	return nil
}

func newHandler(opts Options) http.Handler {
	mux := http.NewServeMux()
	info := opts.Service.Info()
	mountPage(mux, Setup{Info: info, OwnWords: opts.OwnWords || info.Defaults.Lang == ""})
	infoJSON, _ := json.Marshal(info) // it holds only strings and whole numbers
	mux.Handle("/api/info", getRoute(infoJSON))
	mux.Handle("/healthz", getRoute([]byte(`{"status":"ok"}`)))
	mux.Handle("/openapi.json", getRoute(openAPI))
	for _, route := range []string{service.RouteHint, service.RoutePick, service.RoutePlay} {
		mux.Handle("/"+route, postRoute(opts.Service))
	}
	// The routes under /page/ may change whenever the page does. Only the API's other routes are stable.
	mux.Handle("/page/{route}", postRoute(opts.Service))
	return withSecurityHeaders(checkOrigin(opts.Origins, mux))
}

// withSecurityHeaders lets the page load and call nothing but this server, and makes browsers revalidate their caches.
func withSecurityHeaders(next http.Handler) http.Handler {
	policy := "default-src 'none'; script-src 'self' '" + Integrity([]byte(boot)) + "'; style-src 'self'; img-src 'self'; manifest-src 'self'; " +
		"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-cache")
		next.ServeHTTP(w, r)
	})
}
