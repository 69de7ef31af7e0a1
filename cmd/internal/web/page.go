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
	// boot is boot.js without the carriage returns that a Windows checkout adds. A browser drops them before it hashes the
	// script, so the hash in the security policy must not cover them.
	boot = strings.ReplaceAll(bootSource, "\r", "")
)

// Setup is the data that the page reads from its HTML at the start. assets/protocol.js describes the same shape.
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
	Scripts []string              `json:"scripts"` // the worker's scripts, with its entry script first
}

// Download is a piece of a file that the page fetches when it needs it.
type Download struct {
	URL   string `json:"url"`
	Bytes int    `json:"bytes"`
}

// Files maps slash-separated paths to the contents of files.
type Files map[string][]byte

// Integrity returns the hash by which a browser checks that a file arrived intact.
func Integrity(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// layout is the data for the templates page.html and manifest.json.
type layout struct {
	Setup
	Assets              string // the folder that holds the scripts, styles and icons
	Modules, Styles     []link
	Boot                template.JS
	BootHash, BootTexts string
}

type link struct{ URL, Integrity string }

// PageFiles returns the page and every file that it links to, with the scripts, styles and icons in the given folder.
// The server and the static site both serve these files.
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
		mustBeValid(templates.ExecuteTemplate(&filled, source, page))
		files[name] = filled.Bytes()
	}
	// With a byte order mark, a browser reads the file as UTF-8 even from a host that names no charset.
	files["licenses.txt"] = []byte("\ufeff" + notices.Text())
	return files
}

// mustBeValid panics at an error in the page's sources. They are embedded in the program, so any test would find it.
func mustBeValid(err error) {
	if err != nil {
		panic("web: the page's sources: " + err.Error())
	}
}

func assetsIn(folder string) Files {
	files := Files{}
	mustBeValid(fs.WalkDir(sources, "assets", func(source string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[strings.Replace(source, "assets", folder, 1)], err = sources.ReadFile(source)
		}
		return err
	}))
	return files
}

// texts holds the page's texts in one language, by name. Each text is a string, or an object of plural forms.
type texts map[string]json.RawMessage

// readTexts returns the texts of every language, and as JSON the few texts that boot.js needs.
func readTexts() (tables map[string]texts, forBoot string) {
	names, _ := fs.Glob(sources, "texts/*.json") // fails only for a bad pattern
	tables, few := map[string]texts{}, map[string]texts{}
	for _, name := range names {
		var table texts
		content, _ := sources.ReadFile(name) // Glob has found it
		mustBeValid(json.Unmarshal(content, &table))
		code := strings.TrimSuffix(path.Base(name), ".json")
		tables[code], few[code] = table, texts{"loading": table["loading"], "startFailed": table["startFailed"], "oldBrowser": table["oldBrowser"]}
	}
	encoded, err := json.Marshal(few)
	mustBeValid(err)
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
