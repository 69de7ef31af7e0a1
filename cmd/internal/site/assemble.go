package main

import (
	"crypto/sha256"
	_ "embed" // for the service worker
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/hangman/hangman/cmd/internal/service"
	"github.com/hangman/hangman/cmd/internal/web"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/internal/lexicon/packed"
)

// hashBytes is how many bytes of a hash are kept, to tell one version of a file, or of the site, from another.
const hashBytes = 6

// pieceBytes is the size of the pieces that large files are split into, and so the most that an interrupted download
// loses. Unlike range requests, pieces need no support from the host.
const pieceBytes = 256 << 10

const serviceWorkerFile = "offline.js"

//go:embed offline.js
var serviceWorker string

// release lists the files that the service worker caches: each file's integrity hash, by its path. workers.d.ts
// describes the same shape.
type release struct {
	Version string            `json:"version"`
	Page    map[string]string `json:"page"` // fetched anew for each version
	Data    map[string]string `json:"data"` // named by their content
}

// assemble returns all the site's files.
func assemble(large web.Files, loader []byte) (web.Files, error) {
	info, err := describe()
	if err != nil {
		return nil, err
	}
	downloads, data := packData(large)
	// The page contains its own version, so the version is the hash of the page built without one. The hash covers the
	// data too, since the page names each data file by its content.
	site := web.Site{Data: downloads}
	files := pageFiles(info, site, loader)
	files[serviceWorkerFile] = []byte(serviceWorker)
	site.Version = shortHash(fmt.Append(nil, integrities(files))) // a map is printed in the order of its keys
	files = pageFiles(info, site, loader)

	// A browser updates its copy of the site when the bytes of the service worker change.
	kept, err := json.Marshal(release{site.Version, integrities(files), integrities(data)})
	if err != nil {
		return nil, err
	}
	files[serviceWorkerFile] = fmt.Appendf(nil, "const RELEASE = %s;\n\n%s", kept, serviceWorker)
	maps.Copy(files, data)
	return files, nil
}

// pageFiles gives each release a folder of its own, so that no cache can mix the scripts of two.
func pageFiles(info service.Info, site web.Site, loader []byte) web.Files {
	folder := "assets-" + site.Version
	for _, script := range []string{"worker", "download", "pieces", "unzip", "wasm_exec"} {
		site.Scripts = append(site.Scripts, folder+"/site/"+script+".js")
	}
	files := web.PageFiles(web.Setup{Info: info, Site: &site}, folder)
	files[folder+"/site/wasm_exec.js"] = loader
	return files
}

func integrities(files web.Files) map[string]string {
	byPath := map[string]string{}
	for path, content := range files {
		byPath[path] = web.Integrity(content)
	}
	return byPath
}

// describe returns the solver's [service.Info] in advance, so that the page need not wait for the solver to load.
func describe() (service.Info, error) {
	player, err := ensemble.New(ensemble.Options{})
	if err != nil {
		return service.Info{}, err
	}
	return service.New(service.Config{Default: player}).Info(), nil
}

// packData returns the large files, gzipped and in pieces. They are gzipped here because many hosts would send
// WebAssembly uncompressed. The names end in .bin, since some hosts serve a .gz with a Content-Encoding, and the
// browser would then unzip it.
func packData(files web.Files) (map[string][]web.Download, web.Files) {
	site, data := map[string][]web.Download{}, web.Files{}
	for name, content := range files {
		for piece := range slices.Chunk(packed.Zip(content), pieceBytes) {
			url := "data/" + name + "-" + shortHash(piece) + ".bin"
			site[name], data[url] = append(site[name], web.Download{URL: url, Bytes: len(piece)}), piece
		}
	}
	return site, data
}

func shortHash(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:hashBytes])
}
