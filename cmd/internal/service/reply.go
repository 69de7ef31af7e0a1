package service

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/hangman/hangman/cmd/internal/answer"
)

// Status says how a request ended. The numbers are HTTP's.
type Status int

// The statuses of a [Reply].
const (
	StatusOK         Status = 200
	StatusBadRequest Status = 400
	StatusNoRoute    Status = 404
	StatusTooLarge   Status = 413
	StatusFailed     Status = 500 // the solver or its loading failed
	StatusBusy       Status = 503 // worth trying again
)

// Reply is a JSON object on one line: a route's result or, with any status but [StatusOK], an
// [answer.Failure].
type Reply struct {
	Status Status
	JSON   json.RawMessage
}

// Refuse is the reply to a request that gets no answer. It echoes the id in body, which may be cut short.
func Refuse(status Status, body []byte, cause error) Reply {
	failure := answer.FailureOf(cause)
	failure.ID = findID(body)
	if bad, ok := errors.AsType[fieldError](cause); ok {
		failure.Field = bad.field
	}
	if noted, ok := errors.AsType[notedError](cause); ok {
		failure.Note = noted.note
	}
	return encode(status, failure)
}

// failed is [Refuse] with the status that the error carries. By default it is the request's fault.
func failed(body []byte, cause error) Reply {
	if known, ok := errors.AsType[statusError](cause); ok {
		return Refuse(known.status, body, cause)
	}
	return Refuse(StatusBadRequest, body, cause)
}

func encode[T any](status Status, value T) Reply {
	encoded, err := json.Marshal(value)
	if err != nil { // a score that is not a number; Call reports it with the request's id
		panic(err)
	}
	return Reply{status, encoded}
}

// statusError is an error that is not the request's fault.
type statusError struct {
	status Status
	error
}

// fieldError blames one field of a request.
type fieldError struct {
	field string
	error
}

func (e fieldError) Unwrap() error { return e.error }

// badField returns an error that names the field, and goes on as format says.
func badField(field, format string, args ...any) error {
	return fieldError{field, fmt.Errorf("the field %q %s", field, fmt.Sprintf(format, args...))}
}

// inField names the field in which err, unless it is nil, was found.
func inField(field string, err error) error {
	if err == nil {
		return nil
	}
	return fieldError{field, fmt.Errorf("in the field %q: %w", field, err)}
}

// notedError comes with advice on what the request may have meant.
type notedError struct {
	note string
	error
}

func (e notedError) Unwrap() error { return e.error }
