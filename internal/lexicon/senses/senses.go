// Package senses holds what nouns can mean, and how those meanings are related. The senses are those of
// WordNet 3.0, which the dictionaries of all the built-in languages share, and after them the usual categories.
package senses

import (
	_ "embed" // for the graph
	"encoding/binary"
	"errors"
	"io/fs"
	"slices"
	"sync"

	"github.com/hangman/hangman/internal/lexicon/packed"
)

// Sense is the number of a meaning.
type Sense int32

// Node is the neighbours of a sense.
type Node struct {
	Kinds []Sense // its kinds and instances: the poodle of "dog", the Paris of "capital"
	Near  []Sense // its parts and members, and what is defined by mentioning it: the stove of "kitchen"
}

// Graph holds a node for each sense.
type Graph []Node

// data is written by `make lexicons`, from the sources that words/lang/NOTICE credits.
//
//go:embed senses.bin
var data []byte

var builtin = sync.OnceValue(func() Graph { return decode(data) })

// File is the name of the graph.
const File = "senses.bin"

// Of returns the graph that the nouns in a language's folder refer to. That is the embedded one, unless the folder
// brings its own, as on the static site. Do not change it.
func Of(folder fs.FS) Graph {
	own, err := fs.ReadFile(folder, File)
	if errors.Is(err, fs.ErrNotExist) {
		return builtin()
	}
	if err != nil {
		panic(err) // the file is part of the site
	}
	return decode(own)
}

// Encode returns a graph's file. It is gzipped varints: for each sense and each of its two lists, the length,
// and then the step to each neighbour from the one before.
func (g Graph) Encode() []byte {
	var numbers []byte
	for sense, node := range g {
		for _, list := range [][]Sense{node.Kinds, node.Near} {
			list = slices.Compact(slices.Sorted(slices.Values(list)))
			numbers = binary.AppendVarint(numbers, int64(len(list)))
			before := Sense(sense)
			for _, neighbour := range list {
				numbers, before = binary.AppendVarint(numbers, int64(neighbour-before)), neighbour
			}
		}
	}
	return packed.Zip(numbers)
}

func decode(file []byte) (g Graph) {
	numbers, err := packed.Unzip(file)
	if err != nil {
		panic("senses: " + err.Error()) // the file is part of the program
	}
	next := func() Sense {
		value, size := binary.Varint(numbers)
		numbers = numbers[size:]
		return Sense(value)
	}
	list := func() []Sense {
		neighbours, before := make([]Sense, next()), Sense(len(g))
		for i := range neighbours {
			before += next()
			neighbours[i] = before
		}
		return neighbours
	}
	for len(numbers) > 0 {
		g = append(g, Node{Kinds: list(), Near: list()})
	}
	return g
}

// Harmless returns the sense whose kinds are fit to show to anyone: animals, plants, tools and the like.
func (g Graph) Harmless() Sense { return Sense(len(g) - 1) }

// Below returns some senses with their kinds, the kinds of those, and so on, each once.
func (g Graph) Below(roots ...Sense) []Sense {
	found, seen := slices.Clone(roots), map[Sense]bool{}
	for i := 0; i < len(found); i++ {
		for _, kind := range g[found[i]].Kinds {
			if !seen[kind] && !slices.Contains(roots, kind) {
				seen[kind], found = true, append(found, kind)
			}
		}
	}
	return found
}
