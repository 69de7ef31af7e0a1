package counts

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/plumbing/tablecache"
	"github.com/hangman/hangman/words"
)

// An Index's two tries.
const (
	anywhere = iota // every occurrence
	sized           // the occurrences grouped by their distance from their word's end
)

// Index holds a list's substrings, read in one direction. It is immutable.
type Index struct {
	tries [2]trie
}

// NewIndex builds an index, or takes it from the cache.
func NewIndex(list *words.List, d Direction, cache tablecache.Dir) *Index {
	text, boundary := Text(list, d, 1), game.Letter(list.Alphabet().Len())
	letters := len(text) - list.Len() - 1
	var x Index
	for kind, name := range []string{anywhere: "substrings 1", sized: "sized substrings 1"} {
		table := Cached(cache, name, list, d, func() []uint32 { return buildTrie(text, boundary, letters, kind == sized) })
		x.tries[kind] = trie{text, boundary, table[:letters], table[letters:]}
	}
	return &x
}
