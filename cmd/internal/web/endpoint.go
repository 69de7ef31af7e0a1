package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/hangman/hangman/cmd/internal/answer"
)

// statusError carries its HTTP status. Any other error is the request's fault: 400.
type statusError struct {
	status int
	error
}

// endpoint turns a function from a request's body to its answer into a JSON route. It ignores the
// request's Content-Type, so that a plain curl -d works.
func endpoint[T any](respond func(ctx context.Context, body []byte) (T, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		defer func() {
			if cause := recover(); cause != nil {
				fail(w, statusError{http.StatusInternalServerError, fmt.Errorf("internal error: %v", cause)})
			}
		}()
		body, err := readBody(w, r)
		if err != nil {
			fail(w, err)
			return
		}
		result, err := respond(r.Context(), body)
		if err != nil {
			fail(w, err)
			return
		}
		send(w, http.StatusOK, result)
	}
}

func readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		return nil, statusError{http.StatusMethodNotAllowed, errors.New("this route takes POST, with a JSON body")}
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if errors.As(err, new(*http.MaxBytesError)) {
		return nil, statusError{http.StatusRequestEntityTooLarge, fmt.Errorf("the request is over the limit of %d bytes", maxBodyBytes)}
	}
	return body, err
}

func fail(w http.ResponseWriter, err error) {
	status := http.StatusBadRequest
	if known, ok := errors.AsType[statusError](err); ok {
		status = known.status
	}
	if status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "1")
	}
	send(w, status, answer.Failure{Error: err.Error()})
}

func send[T any](w http.ResponseWriter, status int, value T) {
	body, err := json.Marshal(value)
	if err != nil { // a score that is not a number
		fail(w, statusError{http.StatusInternalServerError, err})
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(append(body, '\n')) // it fails only if the client has gone
}
