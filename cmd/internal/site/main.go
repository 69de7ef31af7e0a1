// Command site builds the page for a static host, with the solver as WebAssembly. `make site` runs it:
//
//	go run ./cmd/internal/site -wasm FILE -loader FILE -out FOLDER
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/hangman/hangman/cmd/internal/web"
)

func main() {
	log.SetFlags(0)
	wasm := flag.String("wasm", "", "cmd/hangman-wasm, built with GOOS=js GOARCH=wasm")
	loader := flag.String("loader", "", "lib/wasm/wasm_exec.js of the Go that built it")
	out := flag.String("out", "", "the folder to write")
	flag.Parse()
	if err := run(*wasm, *loader, *out); err != nil {
		log.Fatal("site: ", err)
	}
}

func run(wasmPath, loaderPath, out string) error {
	if wasmPath == "" || loaderPath == "" || out == "" {
		return errors.New("-wasm, -loader and -out are all needed")
	}
	wasm, err := os.ReadFile(wasmPath)
	if err != nil {
		return err
	}
	loader, err := os.ReadFile(loaderPath)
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
