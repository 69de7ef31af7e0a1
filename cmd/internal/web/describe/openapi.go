package main

import (
	"bytes"
	_ "embed" // for the paths
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/invopop/jsonschema"
	"go.yaml.in/yaml/v3"

	"github.com/hangman/hangman/cmd/internal/service"
)

//go:embed paths.yaml
var paths []byte

// document is an OpenAPI 3.0 description. All but its schemas comes from paths.yaml.
type document struct {
	OpenAPI    string `json:"openapi"`
	Info       any    `json:"info"`
	Paths      any    `json:"paths"`
	Components struct {
		Responses any                    `json:"responses"`
		Schemas   jsonschema.Definitions `json:"schemas"`
	} `json:"components"`
}

// openAPI describes the public routes.
func openAPI() []byte {
	var doc document
	check(yaml.Unmarshal(paths, &doc))
	var requests []reflect.Type
	results := []reflect.Type{reflect.TypeFor[service.Failure](), reflect.TypeFor[service.Info]()}
	for _, path := range []string{service.RouteHint, service.RoutePick, service.RoutePlay} {
		requests = append(requests, service.Routes[path].Request)
		results = append(results, service.Routes[path].Result)
	}
	schemas := schemasOf(slices.Concat(requests, results))
	for _, request := range requests {
		limitRequest(schemas[nameOf(request)])
	}
	for _, object := range schemas {
		for name, field := range object.Properties.FromOldest() {
			if strings.HasSuffix(name, "chance") {
				field.Minimum, field.Maximum = "0", "1"
			}
			if field.Ref != "" { // version 3.0 allows nothing beside a reference
				*field = schema{AllOf: []*schema{{Ref: field.Ref}}, Description: field.Description}
			}
		}
	}
	doc.Components.Schemas = schemas
	text, err := json.MarshalIndent(doc, "", "  ")
	check(err)
	return bytes.ReplaceAll(append(text, '\n'), []byte("#/$defs/"), []byte("#/components/schemas/"))
}

// limitRequest adds the service's limits to a request's schema: it forbids unknown fields, and gives each field its
// range or its choices.
func limitRequest(request *schema) {
	request.AdditionalProperties = jsonschema.FalseSchema
	for name, field := range request.Properties.FromOldest() {
		if allowed, isLimited := service.Ranges[name]; isLimited {
			setRange(field, allowed)
		}
		for _, choice := range service.Choices[name] {
			field.Enum = append(field.Enum, choice)
		}
		if !slices.Contains(request.Required, name) {
			allowNull(field)
		}
	}
}

func setRange(field *schema, allowed service.Range) {
	switch field.Type {
	case "integer":
		field.Minimum, field.Maximum = json.Number(strconv.Itoa(allowed.Least)), json.Number(strconv.Itoa(allowed.Most))
	case "string":
		field.MaxLength = new(uint64(allowed.Most))
	case "array":
		field.MaxItems = new(uint64(allowed.Most))
	}
}

// allowNull lets a field be null, and a choice be "". Both stand for the default.
func allowNull(field *schema) {
	field.Extras = map[string]any{"nullable": true}
	if field.Enum != nil {
		field.Enum = append(field.Enum, "", nil)
	}
	if field.OneOf != nil {
		allowNull(field.OneOf[0])
	}
}
