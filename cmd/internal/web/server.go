// Package web serves the solver over HTTP: one embedded page, and POST /api/hint for programs.
//
// The server keeps no state between requests, and a request asks the solver for one guess at most.
package web

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/hangman/hangman/game"
)

// The limits that docs/playing.md states.
const (
	maxBodyBytes   = 64 << 10 // as for a line of hint --stream
	maxHeaderBytes = 64 << 10 // a browser sends the cookies of every other server on localhost
	maxWaiting     = 512      // guesses queued for a worker

	readTimeout   = 10 * time.Second
	queueTimeout  = 30 * time.Second
	writeTimeout  = 60 * time.Second // counts from the request's headers, so it includes the queue
	idleTimeout   = 60 * time.Second
	shutdownGrace = 15 * time.Second
)

// Solver is a strategy that can describe itself.
type Solver interface {
	game.Strategy
	Name() string
	Alphabet() game.Alphabet
}

// Options say what to serve.
type Options struct {
	Solver  Solver
	Lives   int // misses that lose
	Workers int // guesses computed at once; at least 1
}

// Serve answers requests until ctx ends, then finishes those under way. It closes the listener.
func Serve(ctx context.Context, listener net.Listener, opts Options) error {
	handler, err := newHandler(opts)
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	server := &http.Server{
		Handler:        handler,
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

func newHandler(opts Options) (http.Handler, error) {
	page, err := newPage(opts)
	if err != nil {
		return nil, err
	}
	api := api{opts, newQueue(opts.Workers, maxWaiting, queueTimeout)}
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", page)
	mux.HandleFunc("GET /assets/{name}", serveAsset)
	mux.Handle("/api/hint", endpoint(api.hint))
	// The page's own routes change with it. Only /api/ is a promise.
	mux.Handle("/page/board", endpoint(api.board))
	mux.Handle("/page/watch", endpoint(api.watch))
	return protect(mux), nil
}

// protect confines the page to its own files, and stops other sites from spending a visitor's solver.
func protect(next http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "+
			"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-cache")
		if origins.Check(r) != nil {
			fail(w, statusError{http.StatusForbidden, errors.New("pages of other sites may not call this server")})
			return
		}
		next.ServeHTTP(w, r)
	})
}
