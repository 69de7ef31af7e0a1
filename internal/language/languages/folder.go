package languages

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"

	"go.yaml.in/yaml/v3"

	"github.com/hangman/hangman/words/lang"
)

// linked holds the folders of the languages that the program imports, by their codes.
var linked = map[string]fs.FS{}

// Link registers a language's whole folder, so that [Folder] can open any file in it. The language's package calls Link
// when the program starts.
func Link(code string, folder fs.FS) { linked[code] = folder }

// Folder is a built-in language's code, used as the file system of that language's files. Unless the program imports
// the language's package, only the files in [lang.Files] are there.
type Folder string

// Open opens one of the files.
func (code Folder) Open(name string) (fs.File, error) {
	if whole, found := linked[string(code)]; found {
		return whole.Open(name)
	}
	return lang.Files.Open(path.Join(string(code), name))
}

// ReadYAML reads one of a folder's files into a struct. A key that the struct lacks is an error.
func ReadYAML(folder fs.FS, name string, into any) error {
	text, err := fs.ReadFile(folder, name)
	if err != nil {
		return err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(into); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
