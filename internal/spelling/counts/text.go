// Package counts answers, for a word being spelled, what followed the same letters in the listed words. Its tables of
// counts are the speller's input.
package counts

import (
	"fmt"
	"runtime"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/plumbing/tablecache"
	"github.com/hangman/hangman/words"
)

// Direction is the order in which words are read.
type Direction int

// The two directions, which also serve as array indexes.
const (
	Forward Direction = iota
	Backward
)

// Read returns the word in reading order: itself, or a reversed copy in the buffer.
func (d Direction) Read(word, buffer []game.Letter) []game.Letter {
	if d == Forward {
		return word
	}
	buffer = append(buffer[:0], word...)
	slices.Reverse(buffer)
	return buffer
}

// Shared returns the length of two words' common prefix.
func Shared(a, b []game.Letter) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

// Text joins a list's words into one string of symbols: letters, with a boundary before and after each word. The
// boundary is the symbol after the alphabet's last letter. With every = 1 it takes all the words, with every = 2 each
// second word, and so on.
func Text(list *words.List, d Direction, every int) []game.Letter {
	size := 1
	for i := 0; i < list.Len(); i += every {
		size += len(list.Word(i)) + 1
	}
	boundary := game.Letter(list.Alphabet().Len())
	text := append(make([]game.Letter, 0, size), boundary)
	for i := 0; i < list.Len(); i += every {
		text = append(append(text, list.Word(i)...), boundary)
	}
	if d == Backward {
		slices.Reverse(text)
	}
	return text
}

// Watcher is an optional interface of [words.List.Folder]. [Cached] calls Building before it builds a table from the
// list, so that the static site can tell the user to wait.
type Watcher interface{ Building() }

// worthCollecting is the length of table above which a build leaves enough scratch memory to collect at once.
const worthCollecting = 1 << 20

// Cached returns the named table of a list and direction from the cache, and calls build if the table is not there.
func Cached(cache tablecache.Dir, table string, list *words.List, d Direction, build func() []uint32) []uint32 {
	key := fmt.Sprint(table, " ", list.Hash(), " ", list.Alphabet(), " ", d)
	return cache.Get(key, func() []uint32 {
		if watcher, watches := list.Folder().(Watcher); watches {
			watcher.Building()
		}
		built := build()
		if len(built) > worthCollecting {
			runtime.GC() // so that the next table reuses this one's scratch memory, which is about as large
		}
		return built
	})
}
