package analogy

import "math/bits"

// tally counts keys in one flat table, so that it can be cached. A slot is two numbers: 32 bits of
// a key's hash, and its count. Keys that share those bits share a count, which is too rare to matter.
type tally struct {
	slots []uint32
	used  int
}

func newTally(keys int) *tally { return &tally{slots: make([]uint32, 2*(keys+keys/2+1))} }

// slot returns the slot that holds a hash, or the empty one that it would take.
func (t *tally) slot(hash uint32) []uint32 {
	at, _ := bits.Mul32(hash, uint32(len(t.slots)/2))
	for at *= 2; t.slots[at+1] != 0 && t.slots[at] != hash; {
		if at += 2; int(at) == len(t.slots) {
			at = 0
		}
	}
	return t.slots[at : at+2]
}

func (t *tally) count(hash uint32) float64 { return float64(t.slot(hash)[1]) }

// add raises a count, and returns it.
func (t *tally) add(hash, n uint32) uint32 {
	slot := t.slot(hash)
	if slot[1] == 0 {
		t.used++
	}
	slot[0], slot[1] = hash, slot[1]+n
	if 8*t.used > 3*len(t.slots) {
		*t = *t.copyFrom(1, 2*t.used)
	}
	return slot[1]
}

// copyFrom returns the keys counted at least so many times, in a tally with room for the given number.
func (t *tally) copyFrom(least uint32, room int) *tally {
	kept := newTally(room)
	for at := 0; at < len(t.slots); at += 2 {
		if t.slots[at+1] >= least {
			kept.add(t.slots[at], t.slots[at+1])
		}
	}
	return kept
}

// repeated returns the keys that were counted more than once, with room for some more.
func (t *tally) repeated(more int) *tally {
	keys := more
	for at := 1; at < len(t.slots); at += 2 {
		if t.slots[at] > 1 {
			keys++
		}
	}
	return t.copyFrom(2, keys)
}
