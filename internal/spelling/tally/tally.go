// Package tally counts hashed keys in one flat table, which package tablecache can keep as it is.
package tally

import (
	"math/bits"

	"github.com/hangman/hangman/internal/plumbing/tablecache"
)

// Tally is a hash table of counts. Keys that share their 32-bit hash share a count, which is too rare to matter.
type Tally struct {
	slots  []uint32 // a slot is two numbers: a hash, and its count
	used   int
	warmed uint32 // keeps Warm's loads from being optimised away
}

// New returns an empty tally with room for the given number of keys. It grows if more are added.
func New(keys int) *Tally { return &Tally{slots: tablecache.New(2 * (keys + keys/2 + 1))} }

// Open returns a tally over storage that [Tally.Table] returned. The tally must only be read.
func Open(table []uint32) *Tally { return &Tally{slots: table} }

// Table returns the tally's storage.
func (t *Tally) Table() []uint32 { return t.slots }

// slot returns the slot that holds a hash, or the empty one that it would take.
func (t *Tally) slot(hash uint32) []uint32 {
	at, _ := bits.Mul32(hash, uint32(len(t.slots)/2))
	at *= 2
	for t.slots[at+1] != 0 && t.slots[at] != hash {
		at += 2
		if int(at) == len(t.slots) {
			at = 0
		}
	}
	return t.slots[at : at+2]
}

// Warm prefetches the keys' slots into the processor's cache. Its loads have no branch between them and so overlap,
// which the loads in [Tally.Add] cannot.
func (t *Tally) Warm(hashes []uint32) {
	for _, hash := range hashes {
		at, _ := bits.Mul32(hash, uint32(len(t.slots)/2))
		t.warmed += t.slots[2*at]
	}
}

// Count returns a key's count.
func (t *Tally) Count(hash uint32) uint32 { return t.slot(hash)[1] }

// Add raises a key's count by n, and returns the new count.
func (t *Tally) Add(hash, n uint32) uint32 {
	slot := t.slot(hash)
	if slot[1] == 0 {
		t.used++
	}
	slot[0], slot[1] = hash, slot[1]+n
	if 8*t.used > 3*len(t.slots) { // three quarters of the slots are taken
		*t = *t.AtLeast(1, t.used)
	}
	return slot[1]
}

// AtLeast returns a new tally of the keys whose count is no lower than least. more is how many further keys it has room
// for.
func (t *Tally) AtLeast(least uint32, more int) *Tally {
	keys := 0
	for at := 0; at < len(t.slots); at += 2 {
		if t.slots[at+1] >= least {
			keys++
		}
	}
	kept := New(keys + more)
	for at := 0; at < len(t.slots); at += 2 {
		if t.slots[at+1] >= least {
			kept.Add(t.slots[at], t.slots[at+1])
		}
	}
	return kept
}
