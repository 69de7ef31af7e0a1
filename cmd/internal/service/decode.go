package service

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

// decode reads one JSON object into a request, with errors that name no Go types. It refuses unknown fields: if a
// misspelt "wrong" were ignored, the client would get the move for another board and never know.
func decode[Request any](body []byte, request *Request) error {
	body = trimmed(body)
	if !bytes.HasPrefix(body, []byte("{")) {
		return message.Error("invalid_json", "the request is not a JSON object")
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(request)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:] // drops the names of embedded structs
		return errWrongType(field, cmp.Or(expected[typeOfField[Request](field)], "a string"))
	}
	if err != nil {
		return message.Error("invalid_json", "cannot read the request's JSON: {fault}", err)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return message.Error("invalid_json", "the request goes on after its JSON object")
	}
	return nil
}

func errWrongType(field, wanted string) error {
	return message.Error("wrong_type", `the field "{field}" must be {expected}`, field, wanted)
}

// trimmed drops white space, and the byte order mark with which Windows PowerShell starts what it pipes.
func trimmed(body []byte) []byte { return bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\ufeff"))) }

// typeOfField returns the Go type of the field with this name in JSON.
func typeOfField[Request any](name string) reflect.Type {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Request]()) {
		if strings.HasPrefix(field.Tag.Get("json")+",", name+",") {
			return field.Type
		}
	}
	return nil
}

// expected says, for error messages, what JSON each Go type takes. A type that is not here takes a string.
var expected = map[reflect.Type]string{
	reflect.TypeFor[int]():         "a whole number",
	reflect.TypeFor[*int]():        "a whole number",
	reflect.TypeFor[uint64]():      "a whole number from 0 up",
	reflect.TypeFor[bool]():        "true or false",
	reflect.TypeFor[[]string]():    "an array of strings",
	reflect.TypeFor[[]Step]():      `an array whose items are strings or {"reveal": true}`,
	reflect.TypeFor[TextOrArray](): "a string, or an array of strings",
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
