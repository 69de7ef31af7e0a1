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

// Reply is a JSON object on one line: a route's result or, with any status but [StatusOK], a [Failure].
type Reply struct {
	Status Status
	JSON   json.RawMessage
}

// Failure takes the place of an answer when there is none.
type Failure struct {
	ID    json.RawMessage `json:"id,omitempty"`    // that of the request
	Error string          `json:"error"`           // the cause, in English
	Field string          `json:"field,omitempty"` // the one at fault, if it is known
	Code  message.Code    `json:"code"`            // a stable name for the cause
	Args  message.Args    `json:"args,omitempty"`  // the values that the error tells of, by their names
	Noted
}

// Noted says how a request was read, where that may not be as it was meant.
type Noted struct {
	Note  string      `json:"note,omitempty"`  // what was skipped, or what the request may have meant
	Notes []game.Note `json:"notes,omitempty"` // the parts of that note, as codes
}

func noted(notes []game.Note) Noted { return Noted{message.Join(notes), notes} }

// FailureOf describes an error. One without a code is a fault of the program, and not of the request.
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

// Refuse is the reply to a request that gets no answer. It echoes the id in body, which may be cut short.
func Refuse(status Status, body []byte, cause error) Reply {
	failure := FailureOf(cause)
	failure.ID = findID(body)
	return encode(status, failure)
}

// StatusOf returns the status that an error carries. By default it is the request's fault.
func StatusOf(cause error) Status {
	if known, ok := errors.AsType[statusError](cause); ok {
		return known.status
	}
	return StatusBadRequest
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

func (e statusError) Unwrap() error { return e.error }

// fieldError blames one field of a request.
type fieldError struct {
	field  string
	prefix string // goes before the text in JSON, and not in the terminal, which has no fields
	error
}

func (e fieldError) Unwrap() error { return e.error }

// blame blames a field for an error whose text already shows which one it is.
func blame(field string, err error) error { return fieldError{field, "", err} }

// inField names the field in which err, unless it is nil, was found.
func inField(field string, err error) error {
	if err == nil {
		return nil
	}
	return fieldError{field, fmt.Sprintf("in the field %q: ", field), err}
}

// notedError comes with notes on what the request may have meant.
type notedError struct {
	notes []game.Note
	error
}

func (e notedError) Unwrap() error { return e.error }
