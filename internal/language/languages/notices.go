package languages

import (
	"io/fs"
	"strings"

	"github.com/hangman/hangman/words/lang"
)

// Notices returns the notice that all the languages share, and that of each linked language.
func Notices() string {
	shared, _ := lang.Files.ReadFile("NOTICE") // it is embedded by name
	text := string(shared)
	for _, d := range All() {
		if own, err := fs.ReadFile(d.Folder, "NOTICE"); err == nil { // only a linked folder has it
			text += "\n\n" + d.Name + "\n" + strings.Repeat("=", len(d.Name)) + "\n\n" + string(own)
		}
	}
	return text
}
