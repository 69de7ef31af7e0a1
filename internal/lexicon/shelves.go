package lexicon

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/hangman/hangman/internal/plumbing/archive"
)

// A folder that is fetched over a network may hold its file of phrases in parts, called shelves. The lengths of an
// n-gram's first two words choose its shelf, so a board needs one shelf for each pair of adjacent words. All lengths of
// longestShelved or more count as the same length.
const longestShelved = 7

// shelfOf returns the name of the file that holds a block of the phrases, in a folder that has shelves.
func shelfOf(block string) string {
	if strings.HasPrefix(block, spellingsPrefix) {
		return "phrases-spellings.bin"
	}
	return fmt.Sprintf("phrases-%d-%d.bin", min(block[1], longestShelved), min(block[2], longestShelved))
}

// Shelves splits a folder's [PhrasesFile] into smaller files, so that a browser can fetch only the n-grams that a board
// needs. It returns the files by name.
func Shelves(folder fs.FS) (map[string][]byte, error) {
	return archive.Split(folder, PhrasesFile, shelfOf)
}

// phrasesIn returns a function that opens the file holding a block of the phrases: [PhrasesFile] if the folder has it,
// and otherwise the block's shelf.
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
