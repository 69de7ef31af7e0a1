// Command site builds the page for a static host, with the solver as WebAssembly. `make site` runs
// it, from the repository's root:
//
//	go run ./cmd/internal/site FOLDER
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/hangman/hangman/cmd/internal/web"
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
	wasm, err := compileSolver()
	if err != nil {
		return err
	}
	loader, err := readLoader()
	if err != nil {
		return err
	}
	files, err := assemble(wasm, loader)
	if err != nil {
		return err
	}
	if err := write(out, files); err != nil {
		return err
	}
	fmt.Printf("wrote %d files to %s\n", len(files), out)
	return nil
}

func write(folder string, files web.Files) error {
	for name, content := range files {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o666); err != nil {
			return err
		}
	}
	return nil
}
