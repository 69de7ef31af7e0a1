package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"html/template"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/hangman/hangman/cmd/internal/notices"
	"github.com/hangman/hangman/cmd/internal/service"
)

const indexFile = "index.html"

var (
	//go:embed page.html manifest.json assets texts
	sources embed.FS
	//go:embed boot.js
	bootSource string
	// boot is as a browser hashes it, also from a checkout with Windows line ends.
	boot = strings.ReplaceAll(bootSource, "\r", "")
)

// Setup is what the page is told in its HTML. assets/protocol.js describes the same shape.
type Setup struct {
	Info     service.Info     `json:"info"`
	Texts    map[string]texts `json:"texts"`              // by language; PageFiles fills them in
	Site     *Site            `json:"site,omitempty"`     // nil: the page asks the server that it came from
	OwnWords bool             `json:"ownWords,omitempty"` // see [Options]
}

// Site is what the page runs the solver with, where there is no server.
type Site struct {
	Version string `json:"version"`
	// Data holds the pieces of files by name: "solver", a language's code, and those that the solver asks for.
	Data    map[string][]Download `json:"data"`
	Scripts []string              `json:"scripts"` // of the worker, its own first
}

// Download is a piece of a file that the page fetches when it needs it.
type Download struct {
	URL   string `json:"url"`
	Bytes int    `json:"bytes"`
}

// Files holds the contents of files by their paths, with slashes.
type Files map[string][]byte

// Integrity returns the hash by which a browser checks that a file came whole.
func Integrity(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// layout is what page.html is filled with.
type layout struct {
	Setup
	Assets              string // their folder
	Modules, Styles     []link
	Boot                template.JS
	BootHash, BootTexts string
}

type link struct{ URL, Integrity string }

// PageFiles returns the page with all that it links to, which is in the given folder. The server and the static
// site both hand out these.
func PageFiles(setup Setup, folder string) Files {
	files := assetsIn(folder)
	page := layout{Setup: setup, Assets: folder, Boot: template.JS(boot), BootHash: Integrity([]byte(boot))}
	page.Texts, page.BootTexts = readTexts()
	for _, url := range slices.Sorted(maps.Keys(files)) {
		switch {
		case path.Ext(url) == ".css":
			page.Styles = append(page.Styles, link{url, Integrity(files[url])})
		case path.Ext(url) == ".js" && path.Dir(url) != folder+"/site":
			page.Modules = append(page.Modules, link{url, Integrity(files[url])})
		}
	}
	templates := template.Must(template.ParseFS(sources, "page.html", "manifest.json"))
	for name, source := range map[string]string{indexFile: "page.html", "manifest.json": "manifest.json"} {
		var filled bytes.Buffer
		mustBeWhole(templates.ExecuteTemplate(&filled, source, page))
		files[name] = filled.Bytes()
	}
	// With a byte order mark, a browser reads it as UTF-8 even from a host that names no charset.
	files["licenses.txt"] = []byte("\ufeff" + notices.Text())
	return files
}

// mustBeWhole panics at a fault in the page's sources. They are part of the program, so any test would meet it.
func mustBeWhole(err error) {
	if err != nil {
		panic("web: the page's sources: " + err.Error())
	}
}

func assetsIn(folder string) Files {
	files := Files{}
	mustBeWhole(fs.WalkDir(sources, "assets", func(source string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[strings.Replace(source, "assets", folder, 1)], err = sources.ReadFile(source)
		}
		return err
	}))
	return files
}

// texts is all that the page says in one language, by name. Each is a string, or an object of plural forms.
type texts map[string]json.RawMessage

// readTexts returns every language's table, and as JSON the few texts that boot.js needs.
func readTexts() (tables map[string]texts, forBoot string) {
	names, _ := fs.Glob(sources, "texts/*.json") // fails only for a bad pattern
	tables, few := map[string]texts{}, map[string]texts{}
	for _, name := range names {
		var table texts
		content, _ := sources.ReadFile(name) // Glob has found it
		mustBeWhole(json.Unmarshal(content, &table))
		code := strings.TrimSuffix(path.Base(name), ".json")
		tables[code], few[code] = table, texts{"loading": table["loading"], "startFailed": table["startFailed"], "oldBrowser": table["oldBrowser"]}
	}
	encoded, err := json.Marshal(few)
	mustBeWhole(err)
	return tables, string(encoded)
}

// mountPage adds a route for each of the page's files.
func mountPage(mux *http.ServeMux, setup Setup) {
	for name, content := range PageFiles(setup, "assets") {
		route, tag := strings.Replace(name, indexFile, "{$}", 1), `"`+Integrity(content)+`"`
		mux.HandleFunc("GET /"+route, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("ETag", tag)
			http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
		})
	}
}
