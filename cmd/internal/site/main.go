// Command site builds the page for a static host, with the solver as WebAssembly. `make site` runs
// it, from the repository's root, with a folder that is not there yet:
//
//	go run ./cmd/internal/site FOLDER
package main

import (
	"log"
	"os"
	"testing/fstest"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./cmd/internal/site FOLDER")
	}
	if err := run(os.Args[1]); err != nil {
		log.Fatal("site: ", err)
	}
}

func run(out string) error {
	scratch, err := os.MkdirTemp("", "hangman-site")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	data, err := solverData(scratch)
	if err != nil {
		return err
	}
	loader, err := readLoader()
	if err != nil {
		return err
	}
	files, err := assemble(data, loader)
	if err != nil {
		return err
	}
	site := fstest.MapFS{}
	for path, content := range files {
		site[path] = &fstest.MapFile{Data: content}
	}
	return os.CopyFS(out, site)
}
