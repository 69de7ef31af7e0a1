package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/cmd/internal/web"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/lexicon/packed"
	"github.com/hangman/hangman/internal/plumbing/staticsite"
)

// The data that other programs embed. These paths are from the repository's root.
const (
	englishList     = "words/builtin/en.words"
	englishLayer    = "internal/language/english.bin"
	sensesGraph     = "internal/lexicon/senses/senses.bin"
	builtinNetworks = "checkpoints/shipped/builtin.safetensors"
)

func deckPath(code string) string { return "internal/language/deck/" + code + ".tsv" }

// solverData returns the files that the solver fetches, by the names that it asks for.
func solverData() (files web.Files, err error) {
	files = web.Files{}
	if files[staticsite.Senses], err = os.ReadFile(sensesGraph); err != nil {
		return nil, err
	}
	if files[staticsite.Networks], err = networksWithoutGuesser(); err != nil {
		return nil, err
	}
	for _, code := range languages.Codes() {
		list, layer, err := readLanguage(code)
		if err != nil {
			return nil, err
		}
		deck, err := os.ReadFile(deckPath(code))
		if err != nil {
			return nil, err
		}
		rest, parts, err := lexicon.Split(string(layer))
		if err != nil {
			return nil, err
		}
		// words.Unpack takes a gzip file. This one is only wrapped, since a browser inflates far faster than WebAssembly.
		files[code] = slices.Concat(deck, []byte(staticsite.DeckEnd), packed.Zip(slices.Concat(list, rest), gzip.NoCompression))
		for part, content := range parts {
			files[part.File(code)] = content
		}
	}
	return files, nil
}

// readLanguage returns a language's packed list, and its layer.
func readLanguage(code string) (list, layer []byte, err error) {
	if code == languages.English {
		if list, err = os.ReadFile(englishList); err != nil {
			return nil, nil, err
		}
		layer, err = os.ReadFile(englishLayer)
		return list, layer, err
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(languages.Data(code)))
	if err != nil {
		return nil, nil, err
	}
	both, err := io.ReadAll(unzipped)
	if err != nil {
		return nil, nil, err
	}
	decoded, err := packed.Decode(both)
	end := len(both) - len(decoded.Layer)
	return both[:end], both[end:], err
}

// networksWithoutGuesser returns a smaller checkpoint. The page plays hybrid, which never reads the guesser's
// weights, and they do not compress.
func networksWithoutGuesser() ([]byte, error) {
	networks, err := checkpoints.Load(builtinNetworks)
	if err != nil {
		return nil, err
	}
	isGuesser := func(t checkpoints.Tensor) bool { return strings.HasPrefix(t.Name, "guesser.") }
	networks.Weights = slices.DeleteFunc(networks.Weights, isGuesser)
	scratch, err := os.MkdirTemp("", "hangman-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	smaller := filepath.Join(scratch, "networks.safetensors")
	if err := networks.Save(smaller); err != nil {
		return nil, err
	}
	return os.ReadFile(smaller)
}
