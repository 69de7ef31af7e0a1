package main

import (
	"cmp"
	"encoding/json"
	"maps"
	"reflect"
	"strings"

	"github.com/invopop/jsonschema"

	"github.com/hangman/hangman/cmd/internal/service"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
)

type schema = jsonschema.Schema

const module = "github.com/hangman/hangman"

// schemasOf returns, by name, the schemas of the given types and of every type that they contain.
func schemasOf(types []reflect.Type) jsonschema.Definitions {
	reflector := jsonschema.Reflector{AllowAdditionalProperties: true, Mapper: ownSchema, Namer: nameOf}
	check(reflector.AddGoComments(module, "."))
	for name, comment := range reflector.CommentMap {
		reflector.CommentMap[name] = strings.NewReplacer("\n", " ", "[", "", "]", "").Replace(comment)
	}
	all := jsonschema.Definitions{}
	for _, t := range types {
		maps.Copy(all, reflector.ReflectFromType(t).Definitions)
	}
	return all
}

// otherNames holds the names of the schemas that are not named after their Go types. Clients that were generated from
// the description depend on these names.
var otherNames = map[reflect.Type]string{
	reflect.TypeFor[service.HintRequest](): "Request",
	reflect.TypeFor[game.Candidate]():      "Word",
	reflect.TypeFor[game.Note]():           "Note",
}

func nameOf(t reflect.Type) string { return cmp.Or(otherNames[t], t.Name()) }

// ownSchema returns the schema of a type whose JSON does not follow from its Go declaration, and nil for any other type.
func ownSchema(t reflect.Type) *schema {
	switch t {
	case reflect.TypeFor[json.RawMessage](): // an id
		return &schema{OneOf: []*schema{{Type: "string"}, {Type: "number"}}}
	case reflect.TypeFor[service.TextOrArray]():
		return &schema{OneOf: []*schema{{Type: "string"}, {Type: "array", Items: &schema{Type: "string"}}}}
	case reflect.TypeFor[service.Step]():
		reveal := &schema{Type: "object", Properties: jsonschema.NewProperties(), Required: []string{"reveal"}}
		reveal.AdditionalProperties = jsonschema.FalseSchema
		reveal.Properties.Set("reveal", &schema{Type: "boolean", Enum: []any{true}})
		return &schema{OneOf: []*schema{{Type: "string"}, reveal}}
	case reflect.TypeFor[uint64]():
		return &schema{Type: "integer", Minimum: "0"}
	case reflect.TypeFor[host.Outcome]():
		outcomes := []any{host.Hit, host.Miss, host.RightWord, host.WrongWord, host.Revealed, host.Repeat, host.Ignored, host.TooLate}
		return &schema{Type: "string", Enum: outcomes}
	case reflect.TypeFor[host.Verdict]():
		return &schema{Type: "string", Enum: []any{host.Best, host.Good, host.Unlucky, host.Lucky, host.Poor}}
	}
	return nil
}
