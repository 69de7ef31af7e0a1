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

// Link makes the whole of a language's folder available. The folder's package calls it when the program starts.
func Link(code string, folder fs.FS) { linked[code] = folder }

// Folder is the files of the built-in language with this code. Unless the program imports the language's package,
// it holds only those in [lang.Files].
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
