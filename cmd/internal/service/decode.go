package service

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

// decode reads one JSON object into a request, with errors that name no Go types. It refuses unknown
// fields, because ignoring a misspelt "wrong" would answer for another board in silence.
func decode[Request any](body []byte, request *Request) error {
	body = trimmed(body)
	if !bytes.HasPrefix(body, []byte("{")) {
		return errors.New("the request is not a JSON object")
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(request)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:] // after the embedded structs' names
		return badField(field, "must be %s", expectedIn(field))
	}
	if err != nil {
		return fmt.Errorf("cannot read the request's JSON: %s", strings.TrimPrefix(err.Error(), "json: "))
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return errors.New("the request goes on after its JSON object")
	}
	return nil
}

// trimmed drops white space, and the byte order mark with which Windows PowerShell starts what it pipes.
func trimmed(body []byte) []byte { return bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\ufeff"))) }

// expectedIn describes the JSON type of a field.
func expectedIn(field string) string {
	switch field {
	case "lives", "top", "count", "min_length", "max_length":
		return "a whole number"
	case "seed":
		return "a whole number from 0 up"
	case "exclude", "wrong_words", "moves", "chat":
		return "an array of strings"
	case "guesses":
		return `an array of strings, among which {"reveal": true} may stand`
	case "hardest", "with_clue", "with_review":
		return "true or false"
	}
	return "a string"
}

// findID returns a request's id as it was written, or nil if it has no valid one. It reads no further
// than it must, so that even a request that is faulty or cut short can be matched with its error.
func findID(body []byte) json.RawMessage {
	decoder := json.NewDecoder(bytes.NewReader(trimmed(body)))
	if start, _ := decoder.Token(); start != json.Delim('{') {
		return nil
	}
	for decoder.More() {
		var value json.RawMessage
		key, err := decoder.Token()
		if err != nil || decoder.Decode(&value) != nil {
			break
		}
		if name, _ := key.(string); strings.EqualFold(name, "id") && isID(value) {
			return value
		}
	}
	return nil
}

// isID reports whether valid JSON is a string or a number.
func isID(value json.RawMessage) bool {
	return len(value) > 0 && strings.IndexByte(`"-0123456789`, value[0]) >= 0
}
