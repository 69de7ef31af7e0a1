// Describe writes the API's description in OpenAPI, and the page's types, from the Go types of the service's routes and
// their comments. `make wire` runs it in the module's root, and its test fails while either file is stale.
package main

import (
	"log"
	"os"
)

// generated maps each file's path to the function that generates its content.
var generated = map[string]func() []byte{
	"cmd/internal/web/openapi.json": openAPI,
	"cmd/internal/web/wire.d.ts":    pageTypes,
}

func main() {
	for path, generate := range generated {
		check(os.WriteFile(path, generate(), 0o644))
	}
}

// check ends the program if there is an error.
func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
