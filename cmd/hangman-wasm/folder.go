//go:build js && wasm

package main

import (
	"io/fs"
	"path"
	"runtime/debug"
	"strings"
	"syscall/js"
	"testing/fstest"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/plumbing/archive"
	"github.com/hangman/hangman/words"
)

// folder is a language's folder on the static site. The large files are not embedded: some come together in a first
// download, and the page fetches each of the others when the solver opens it.
type folder struct {
	page  js.Value
	first fstest.MapFS
	small languages.Folder
}

func openLanguage(code string, page js.Value) (*words.List, error) {
	f := &folder{page, fstest.MapFS{}, languages.Folder(code)}
	files, err := archive.Open(f.fetch(code, code), code)
	if err != nil {
		return nil, err
	}
	for name, content := range files {
		f.first[name] = &fstest.MapFile{Data: make([]byte, content.Size())}
		_, _ = content.ReadAt(f.first[name].Data, 0) // reading from memory cannot fail
	}
	return words.Open(f)
}

func (f *folder) Open(name string) (fs.File, error) {
	switch extension := path.Ext(name); {
	case f.first[name] != nil:
		return f.first.Open(name)
	case extension == ".bin" || name == checkpoints.FolderFile:
		return f.fetch(name, strings.TrimSuffix(name, extension)).Open(name)
	}
	return f.small.Open(name)
}

// fetch waits for one of the site's downloads, with no time limit. It returns a folder that holds the download under
// the name file, or an empty folder if the site has no such download.
func (f *folder) fetch(file, download string) fstest.MapFS {
	arrived := make(chan fstest.MapFS, 1)
	receive := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if args[0].IsUndefined() {
			arrived <- nil
			return nil
		}
		data := make([]byte, args[0].Length())
		js.CopyBytesToGo(data, args[0])
		arrived <- fstest.MapFS{file: {Data: data}}
		return nil
	})
	defer receive.Release()
	f.page.Call("fetch", download).Call("then", receive)
	return <-arrived
}

// Building tells the page that a large table is being built, and makes the garbage collector run more often. It
// implements counts.Watcher.
func (f *folder) Building() {
	debug.SetGCPercent(gcWithTables)
	f.page.Call("building")
}
