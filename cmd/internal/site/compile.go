package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/meaning"
)

// solverPackage is a path from the repository's root.
const solverPackage = "./cmd/hangman-wasm"

// compileSolver returns the solver as WebAssembly, with none of its data inside.
func compileSolver(scratch string) ([]byte, error) {
	overlay, err := overlayWithoutData(scratch)
	if err != nil {
		return nil, err
	}
	wasm := filepath.Join(scratch, "solver.wasm")
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-overlay", overlay, "-o", wasm, solverPackage)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("building %s: %w\n%s", solverPackage, err, output)
	}
	return os.ReadFile(wasm)
}

// overlayWithoutData writes a file for `go build -overlay` that replaces the embedded data files with an empty one. The
// page fetches those that the solver needs. The solver does not need the rest, since the page has the notices and the
// categories.
func overlayWithoutData(scratch string) (path string, err error) {
	empty := filepath.Join(scratch, "empty")
	if err := os.WriteFile(empty, nil, 0o666); err != nil {
		return "", err
	}
	replaced := map[string]string{builtinNetworks: empty, "words/lang/NOTICE": empty}
	unembedded := append(firstFiles, lexicon.PhrasesFile, meaning.File, languages.CategoriesFile, "recipe.yaml", "guard.yaml", "NOTICE")
	for _, code := range languages.Codes() {
		for _, name := range unembedded {
			replaced["words/lang/"+code+"/"+name] = empty
		}
	}
	overlay, err := json.Marshal(struct{ Replace map[string]string }{replaced})
	if err != nil {
		return "", err
	}
	path = filepath.Join(scratch, "overlay.json")
	return path, os.WriteFile(path, overlay, 0o666)
}

// readLoader returns the script that runs Go's WebAssembly. It must come from the Go release that compiled the solver.
func readLoader() ([]byte, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("asking for GOROOT: %w", err)
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
}
