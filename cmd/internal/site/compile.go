package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hangman/hangman/checkpoints"
)

// These paths are from the repository's root.
const (
	solverPackage   = "./cmd/hangman-wasm"
	builtinNetworks = "checkpoints/shipped/builtin.safetensors"
)

// compileSolver returns the solver as WebAssembly.
func compileSolver() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "hangman-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	overlay, err := overlayWithoutGuesser(scratch)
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

// overlayWithoutGuesser writes a file for `go build -overlay`, with which the build embeds a smaller
// checkpoint. The page plays hybrid, which never reads the guesser's weights, and they do not compress.
func overlayWithoutGuesser(scratch string) (path string, err error) {
	networks, err := checkpoints.Load(builtinNetworks)
	if err != nil {
		return "", err
	}
	isGuesser := func(t checkpoints.Tensor) bool { return strings.HasPrefix(t.Name, "guesser.") }
	networks.Weights = slices.DeleteFunc(networks.Weights, isGuesser)
	smaller := filepath.Join(scratch, "networks.safetensors")
	if err := networks.Save(smaller); err != nil {
		return "", err
	}
	overlay, err := json.Marshal(struct{ Replace map[string]string }{map[string]string{builtinNetworks: smaller}})
	if err != nil {
		return "", err
	}
	path = filepath.Join(scratch, "overlay.json")
	return path, os.WriteFile(path, overlay, 0o666)
}

// readLoader returns the script that runs Go's WebAssembly. It must be of the Go that compiled it.
func readLoader() ([]byte, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("asking for GOROOT: %w", err)
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
}
