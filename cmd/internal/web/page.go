package web

import (
	"bytes"
	"embed"
	"html/template"
	"io/fs"
	"net/http"
	"strings"
	"time"

	"github.com/hangman/hangman/cmd/internal/notices"
	"github.com/hangman/hangman/cmd/internal/service"
)

const indexFile = "index.html"

//go:embed page.html assets
var sources embed.FS

// Setup is what the page is told in its HTML. assets/protocol.js describes the same shape.
type Setup struct {
	Info service.Info `json:"info"`
	Site Site         `json:"site,omitempty"` // nil: the page asks the server that it came from
}

// Site holds the files with which the page runs the solver itself, by name: "solver", a language's code, and
// those that the solver asks for.
type Site map[string]Download

// Download is a file that the page fetches when it needs it.
type Download struct {
	URL   string `json:"url"`
	Bytes int    `json:"bytes"`
}

// Files holds the contents of files by their paths, with slashes.
type Files map[string][]byte

// PageFiles returns the page with all that it links to. The server and the static site both hand out these.
func PageFiles(setup Setup) (Files, error) {
	layout, err := template.ParseFS(sources, "page.html")
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	if err := layout.Execute(&page, setup); err != nil {
		return nil, err
	}
	files := Files{indexFile: page.Bytes(), "licenses.txt": []byte(notices.Text())}
	err = fs.WalkDir(sources, "assets", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path], err = sources.ReadFile(path)
		}
		return err
	})
	return files, err
}

// mountPage adds a route for each of the page's files.
func mountPage(mux *http.ServeMux, info service.Info) error {
	files, err := PageFiles(Setup{Info: info})
	if err != nil {
		return err
	}
	for path, content := range files {
		route := strings.Replace(path, indexFile, "{$}", 1)
		mux.HandleFunc("GET /"+route, func(w http.ResponseWriter, r *http.Request) {
			http.ServeContent(w, r, path, time.Time{}, bytes.NewReader(content))
		})
	}
	return nil
}
