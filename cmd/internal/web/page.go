package web

import (
	"bytes"
	"embed"
	"html/template"
	"net/http"
	"strings"
	"time"
)

//go:embed page.html assets
var files embed.FS

// pageData fills page.html.
type pageData struct {
	Strategy string
	Lives    int
	Letters  []string
}

// newPage renders the page once, with the solver's alphabet as its keyboard.
func newPage(opts Options) (http.HandlerFunc, error) {
	layout, err := template.ParseFS(files, "page.html")
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	data := pageData{opts.Solver.Name(), opts.Lives, strings.Split(opts.Solver.Alphabet().String(), "")}
	if err := layout.Execute(&page, data); err != nil {
		return nil, err
	}
	return func(w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, "page.html", time.Time{}, bytes.NewReader(page.Bytes()))
	}, nil
}

func serveAsset(w http.ResponseWriter, r *http.Request) {
	http.ServeFileFS(w, r, files, "assets/"+r.PathValue("name"))
}
