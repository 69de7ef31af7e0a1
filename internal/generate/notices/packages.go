package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

const (
	commandLineProgram = "github.com/hangman/hangman/cmd/hangman"
	browserProgram     = "github.com/hangman/hangman/cmd/hangman-wasm"
)

// linkedPackage is the part of `go list`'s output that leads to a package's notices.
type linkedPackage struct {
	Dir                 string
	GoFiles, EmbedFiles []string
	Root                string  // GOROOT, for a package of the standard library
	Module              *module // nil for such a package
}

type module struct {
	Path, Version, Dir string
	Main               bool
}

// listPackages returns the packages that the programs link on each target, with repeats.
func listPackages(targets []string) ([]linkedPackage, error) {
	if len(targets) == 0 {
		return nil, errors.New("name the targets, such as linux/amd64")
	}
	var packages []linkedPackage
	for _, target := range targets {
		goos, goarch, _ := strings.Cut(target, "/")
		program := commandLineProgram
		if goos == "js" {
			program = browserProgram
		}
		list := exec.Command("go", "list", "-deps", "-json=Dir,GoFiles,EmbedFiles,Root,Module", program)
		list.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+goarch)
		list.Stderr = os.Stderr
		output, err := list.Output()
		if err != nil {
			return nil, fmt.Errorf("listing the packages of %s: %w", target, err)
		}
		for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
			var p linkedPackage
			if err := decoder.Decode(&p); err != nil {
				return nil, err
			}
			packages = append(packages, p)
		}
	}
	return packages, nil
}
