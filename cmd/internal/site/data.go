package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/cmd/internal/web"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/lexicon/packed"
	"github.com/hangman/hangman/internal/meaning"
	"github.com/hangman/hangman/internal/plumbing/archive"
)

// builtinNetworks is a path from the repository's root.
const builtinNetworks = "checkpoints/shipped/builtin.safetensors"

// firstFiles are the files of a language's folder that come together in one download, named by the language's code. The
// deck is among them, since a person must be able to play as the guesser offline after one visit.
var firstFiles = []string{packed.File, lexicon.LayerFile, language.RulesFile, language.DeckFile, language.UsualFile, "offensive.txt", "naughty-words.json"}

// solverData returns the solver and the files that it fetches, by the names that the page asks for.
func solverData(scratch string) (files web.Files, err error) {
	files = web.Files{}
	if files["solver"], err = compileSolver(scratch); err != nil {
		return nil, err
	}
	if files[languages.English+"-networks"], err = networksWithoutGuesser(scratch); err != nil {
		return nil, err
	}
	for _, code := range languages.Codes() {
		folder, first := languages.Folder(code), map[string][]byte{}
		for _, name := range firstFiles {
			if first[name], err = fs.ReadFile(folder, name); err != nil {
				return nil, err
			}
		}
		// The word list is stored unzipped: the browser unzips the whole download anyway, far faster than WebAssembly
		// could.
		if first[packed.File], err = packed.Unzip(first[packed.File]); err != nil {
			return nil, err
		}
		files[code] = archive.Pack(first)
		later, err := laterFiles(folder)
		if err != nil {
			return nil, err
		}
		for name, content := range later {
			files[code+"-"+strings.TrimSuffix(name, ".bin")] = content
		}
	}
	return files, nil
}

// laterFiles returns the files of a language's folder that are fetched only when a board needs them.
func laterFiles(folder fs.FS) (files web.Files, err error) {
	const splitAbove = 1 << 20 // bytes
	phrases, err := fs.ReadFile(folder, lexicon.PhrasesFile)
	files = web.Files{lexicon.PhrasesFile: phrases}
	if len(phrases) > splitAbove {
		files, err = lexicon.Shelves(folder)
	}
	if err != nil {
		return nil, err
	}
	files[meaning.File], err = fs.ReadFile(folder, meaning.File)
	return files, err
}

// networksWithoutGuesser returns the built-in checkpoint without the guesser's weights. The page plays hybrid, which
// never reads them, and they do not compress.
func networksWithoutGuesser(scratch string) ([]byte, error) {
	networks, err := checkpoints.Load(builtinNetworks)
	if err != nil {
		return nil, err
	}
	isGuesser := func(t checkpoints.Tensor) bool { return strings.HasPrefix(t.Name, "guesser.") }
	networks.Weights = slices.DeleteFunc(networks.Weights, isGuesser)
	smaller := filepath.Join(scratch, checkpoints.FolderFile)
	if err := networks.SaveFloat16(smaller); err != nil {
		return nil, err
	}
	return os.ReadFile(smaller)
}
