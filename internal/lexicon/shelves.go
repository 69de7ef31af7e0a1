package lexicon

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/hangman/hangman/internal/plumbing/archive"
)

// A folder that is fetched over a network may hold its file of phrases in parts, called shelves. An n-gram's shelf
// follows from the lengths of its first two words, so a board needs one for each two words that stand side by side.
// Words of longestShelved letters or more share theirs.
const longestShelved = 7

// shelfOf returns the name of the file that holds a block of the phrases, in a folder that has shelves.
func shelfOf(block string) string {
	if strings.HasPrefix(block, spellingsPrefix) {
		return "phrases-spellings.bin"
	}
	return fmt.Sprintf("phrases-%d-%d.bin", min(block[1], longestShelved), min(block[2], longestShelved))
}

// Shelves splits a folder's file of phrases, and returns the parts by their file names.
func Shelves(folder fs.FS) (map[string][]byte, error) {
	return archive.Split(folder, PhrasesFile, shelfOf)
}

// phrasesIn returns a function that opens the file with a block of the phrases: the whole, or else its shelf.
func phrasesIn(folder fs.FS) func(block string) archive.Blocks {
	var opened sync.Map // of func() archive.Blocks, by file name
	open := func(file string) archive.Blocks {
		load, _ := opened.LoadOrStore(file, sync.OnceValue(func() archive.Blocks {
			blocks, err := archive.OpenBlocks(folder, file)
			if err != nil && (file != PhrasesFile || !errors.Is(err, fs.ErrNotExist)) {
				panic(err) // the file is part of the program, or of its site
			}
			return blocks
		}))
		return load.(func() archive.Blocks)()
	}
	whole := sync.OnceValue(func() archive.Blocks { return open(PhrasesFile) })
	return func(block string) archive.Blocks {
		if blocks := whole(); blocks != nil {
			return blocks
		}
		return open(shelfOf(block))
	}
}
