package service

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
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

// Reply is the response to a request. Its JSON is an object on one line: the route's result if the status is
// [StatusOK], and otherwise a [Failure].
type Reply struct {
	Status Status
	JSON   json.RawMessage
}

// Failure says why a request got no answer.
type Failure struct {
	ID    json.RawMessage `json:"id,omitempty"`    // the request's id
	Error string          `json:"error"`           // the cause, in English
	Field string          `json:"field,omitempty"` // the request's field that is at fault, if it is known
	Code  message.Code    `json:"code"`            // a stable name for the cause
	Args  message.Args    `json:"args,omitempty"`  // the values that the error mentions, by name
	Noted
}

// Noted holds warnings that a request may not have been read as it was meant.
type Noted struct {
	Note  string      `json:"note,omitempty"`  // what was skipped, or what the request may have meant
	Notes []game.Note `json:"notes,omitempty"` // the parts of "note", each with a code for programs
}

func noted(notes []game.Note) Noted { return Noted{message.Join(notes), notes} }

// FailureOf describes an error. An error without a message code gets the code "internal_error", since it is the
// program's fault and not the request's.
func FailureOf(cause error) Failure {
	m := message.Of(cause)
	failure := Failure{Error: cause.Error(), Code: cmp.Or(m.Code, "internal_error"), Args: m.Args, Field: m.Args["field"]}
	if bad, ok := errors.AsType[fieldError](cause); ok {
		failure.Field = bad.field
		failure.Error = bad.prefix + failure.Error
	}
	if advised, ok := errors.AsType[notedError](cause); ok {
		failure.Noted = noted(advised.notes)
	}
	return failure
}

// Refuse returns the reply to a request that failed. It echoes the id in body, even if body is cut short.
func Refuse(status Status, body []byte, cause error) Reply {
	failure := FailureOf(cause)
	failure.ID = findID(body)
	return encode(status, failure)
}

// StatusOf returns the status that an error carries, or [StatusBadRequest] if it carries none.
func StatusOf(cause error) Status {
	if known, ok := errors.AsType[statusError](cause); ok {
		return known.status
	}
	return StatusBadRequest
}

func encode[T any](status Status, value T) Reply {
	encoded, err := json.Marshal(value)
	if err != nil { // a score is NaN; Call recovers, and reports it with the request's id
		panic(err)
	}
	return Reply{status, encoded}
}

// statusError is an error that is not the request's fault.
type statusError struct {
	status Status
	error
}

func (e statusError) Unwrap() error { return e.error }

// fieldError blames one field of a request.
type fieldError struct {
	field  string
	prefix string // starts the error's text in JSON, but not in the terminal, which has no fields
	error
}

func (e fieldError) Unwrap() error { return e.error }

// blame attaches a field to an error, and leaves the text alone. Use it when the text already makes the field clear.
func blame(field string, err error) error { return fieldError{field, "", err} }

// inField attaches a field to an error, and names the field in the text too. It returns nil if err is nil.
func inField(field string, err error) error {
	if err == nil {
		return nil
	}
	return fieldError{field, fmt.Sprintf("in the field %q: ", field), err}
}

// notedError is an error with notes on what the request may have meant.
type notedError struct {
	notes []game.Note
	error
}

func (e notedError) Unwrap() error { return e.error }
