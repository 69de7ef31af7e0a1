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

// hashBytes of a hash tell one version of a file, or of the site, from another.
const hashBytes = 6

// pieceBytes is the most that a cut download loses of a file. Pieces need nothing of a host, as ranges would.
const pieceBytes = 256 << 10

const serviceWorkerFile = "offline.js"

//go:embed offline.js
var serviceWorker string

// release is what the service worker keeps: the integrity of each file, by its path. workers.d.ts describes the same shape.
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
	// The page names its version, so that is the hash of a page that names none. The data counts too,
	// since the page names that by its content.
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

// describe returns what the solver will say of itself, so that the page need not wait for it to load.
func describe() (service.Info, error) {
	player, err := ensemble.New(ensemble.Options{})
	if err != nil {
		return service.Info{}, err
	}
	return service.New(service.Config{Default: player}).Info(), nil
}

// packData returns the large files, gzipped and in pieces. Many hosts would send WebAssembly as it is. The names
// end in .bin, since some hosts declare a .gz as an encoding, which the browser would undo.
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
