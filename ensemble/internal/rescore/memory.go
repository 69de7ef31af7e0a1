package rescore

import (
	"hash/maphash"
	"sync/atomic"

	"github.com/hangman/hangman/internal/spelling/candidate"
)

// appraisal works out a value for each of some candidates. No value depends on the other candidates.
type appraisal[Value any] func([]*candidate.Word) []Value

// remembered returns an appraisal that caches up to size of its latest values, since after a miss most candidates come
// up again. It is safe for concurrent use.
//
// The cache is direct-mapped: an LRU list would cost a good part of the time that the cache saves.
func remembered[Value any](size uint64, appraise appraisal[Value]) appraisal[Value] {
	type entry struct {
		hash  uint64
		value Value
	}
	seed, entries := maphash.MakeSeed(), make([]atomic.Pointer[entry], size)
	// The hash covers all that a value may depend on.
	hashOf := func(c *candidate.Word) uint64 {
		return maphash.String(seed, string(c.Letters)) ^ maphash.Comparable(seed, float32(c.Score))
	}
	return func(candidates []*candidate.Word) []Value {
		values := make([]Value, len(candidates))
		var unknown []*candidate.Word
		var places []int
		for i, c := range candidates {
			hash := hashOf(c)
			if known := entries[hash%size].Load(); known != nil && known.hash == hash {
				values[i] = known.value
			} else {
				unknown, places = append(unknown, c), append(places, i)
			}
		}
		for i, value := range appraise(unknown) {
			hash := hashOf(unknown[i])
			entries[hash%size].Store(&entry{hash, value})
			values[places[i]] = value
		}
		return values
	}
}
