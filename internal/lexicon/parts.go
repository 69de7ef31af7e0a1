package lexicon

import (
	"sync"

	"github.com/hangman/hangman/internal/plumbing/staticsite"
)

// Part is some of a data file's blocks that a single word without a category does not need. The static site keeps
// each in a file of its own.
type Part string

const (
	phrasesPart Part = "phrases" // the n-grams
	nounsPart   Part = "nouns"
)

// apartBlock is an empty block that says that the parts are in files of their own.
const apartBlock = "apart"

// File returns the name of a language's file for the part.
func (p Part) File(language string) string { return language + "-" + string(p) }

// Split returns a data file without its parts, and each of those.
func Split(data string) (rest []byte, parts map[Part][]byte, err error) {
	blocks, err := openArchive(data)
	if err != nil {
		return nil, nil, err
	}
	others, phrases, nouns := archive{apartBlock: ""}, archive{}, archive{}
	for name, block := range blocks {
		switch {
		case isNgramBlock(name):
			phrases[name] = block
		case name == nounsBlock:
			nouns[name] = block
		default:
			others[name] = block
		}
	}
	return others.file(), map[Part][]byte{phrasesPart: phrases.file(), nounsPart: nouns.file()}, nil
}

// blocksOf returns a function that gives the blocks among which a part is.
func (x *Lexicon) blocksOf(part Part) func() archive {
	return sync.OnceValue(func() archive {
		if _, apart := x.blocks[apartBlock]; !apart {
			return x.blocks
		}
		blocks, err := openArchive(staticsite.File(part.File(x.List.Language()), ""))
		if err != nil {
			panic("lexicon: " + string(part) + ": " + err.Error()) // the file is part of the site
		}
		return blocks
	})
}
