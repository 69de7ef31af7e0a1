package main

import (
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/hangman/hangman/cmd/internal/service"
	"github.com/hangman/hangman/cmd/internal/web"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/internal/lexicon/packed"
	"github.com/hangman/hangman/words"
)

// hashBytes of a hash tell one version of a file, or of the site, from another.
const hashBytes = 6

// release is what the service worker keeps. offline.js describes the same shape.
type release struct {
	Version string   `json:"version"`
	Page    []string `json:"page"` // fetched anew for each version
	Data    []string `json:"data"` // named by their content
}

// assemble returns all the site's files.
func assemble(wasm, loader []byte) (web.Files, error) {
	info, err := describe()
	if err != nil {
		return nil, err
	}
	site, data, err := packData(wasm)
	if err != nil {
		return nil, err
	}
	files, err := web.PageFiles(web.Setup{Info: info, Site: site})
	if err != nil {
		return nil, err
	}
	files["assets/site/wasm_exec.js"] = loader

	// A browser updates its copy of the site when the bytes of the service worker change.
	page := slices.Sorted(maps.Keys(files))
	kept, err := json.Marshal(release{version(files), page, slices.Sorted(maps.Keys(data))})
	if err != nil {
		return nil, err
	}
	files["offline.js"] = fmt.Appendf(nil, "const RELEASE = %s;\nimportScripts(\"assets/site/offline.js\");\n", kept)
	maps.Copy(files, data)
	return files, nil
}

// describe returns what the solver will say of itself, so that the page need not wait for it to load.
func describe() (service.Info, error) {
	list, err := words.Builtin()
	if err != nil {
		return service.Info{}, err
	}
	player, err := ensemble.New(ensemble.Options{List: list})
	if err != nil {
		return service.Info{}, err
	}
	return service.New(service.Config{Default: player}).Info(), nil
}

// packData returns the large files, all gzipped: many hosts would send WebAssembly as it is. Their names
// end in .bin, since some hosts declare a .gz as an encoding, which the browser would undo.
func packData(wasm []byte) (web.Site, web.Files, error) {
	files, err := solverData()
	if err != nil {
		return nil, nil, err
	}
	files["solver"] = wasm
	site, data := web.Site{}, web.Files{}
	for name, content := range files {
		content = packed.Zip(content, gzip.BestCompression)
		sum := sha256.Sum256(content)
		url := fmt.Sprintf("data/%s-%x.bin", name, sum[:hashBytes])
		site[name], data[url] = web.Download{URL: url, Bytes: len(content)}, content
	}
	return site, data, nil
}

// version changes with any file. The page names the data by its content, so that counts too.
func version(files web.Files) string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		hash.Write(fmt.Appendf(nil, "%s %x\n", name, sha256.Sum256(files[name])))
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:hashBytes])
}
