package kneserney

import (
	"math/bits"
	"slices"

	"github.com/hangman/hangman/game"
)

// A gramKey packs up to maxOrder symbols, one to a byte, starting at the top byte. Each is stored plus one, and unused
// bytes are zero, so keys sort as their grams do.
type gramKey = uint64

// level holds the different n-grams of one length, in sorted order.
type level struct {
	last     []game.Letter
	count    []uint32
	children []uint32 // gram i's extensions are [children[i], children[i+1]) in the next level
}

// countGrams returns the n-grams of a text that cross no boundary, by length. Level 0 is the empty gram.
func countGrams(text []game.Letter, boundary game.Letter, order int) []level {
	keys, counts := longestGrams(text, boundary, order)
	// each calls visit for every key. The key's prefixes with lengths in (from, to] occur in no earlier key.
	each := func(visit func(i, from, to int)) {
		var before gramKey
		for i, key := range keys {
			visit(i, bits.LeadingZeros64(key^before)/8, maxOrder-bits.TrailingZeros64(key)/8)
			before = key
		}
	}
	sizes := make([]int, order+1)
	sizes[0] = 1
	each(func(_, from, to int) {
		for n := from + 1; n <= to; n++ {
			sizes[n]++
		}
	})
	levels := make([]level, order+1)
	for n, size := range sizes {
		levels[n] = level{last: make([]game.Letter, size), count: make([]uint32, size)}
		if n < order {
			levels[n].children = make([]uint32, size+1)
			levels[n].children[size] = uint32(sizes[n+1])
		}
	}
	var filled [maxOrder + 2]uint32
	each(func(i, from, to int) {
		for n := from + 1; n <= to; n++ {
			levels[n].last[filled[n]] = game.Letter(keys[i]>>(64-8*n)) - 1
			if n < order {
				levels[n].children[filled[n]] = filled[n+1]
			}
			filled[n]++
		}
		for n := 1; n <= to; n++ {
			levels[n].count[filled[n]-1] += counts[i]
		}
	})
	return levels
}

// longestGrams returns, sorted and counted, the longest gram that starts at each place in the text.
// It sorts the grams of one first symbol at a time, which stay in cache and need little memory.
func longestGrams(text []game.Letter, boundary game.Letter, order int) (keys []gramKey, counts []uint32) {
	var starts [game.MaxLetters + 2]int
	for _, s := range text[:len(text)-1] {
		starts[s+1]++
	}
	most := slices.Max(starts[:])
	for s := range boundary + 1 {
		starts[s+1] += starts[s]
	}
	unusedBits := 8 * (maxOrder - order)
	keys = make([]gramKey, len(text)-1)
	next, rest := starts, gramKey(boundary+1)<<56
	for i := len(text) - 2; i >= 0; i-- {
		s := text[i]
		key := gramKey(s+1)<<56 | rest>>8
		keys[next[s]] = key >> unusedBits << unusedBits
		next[s]++
		if rest = key; s == boundary {
			rest = key >> 56 << 56
		}
	}

	scratch, distinct := make([]gramKey, most), keys[:0]
	counts = make([]uint32, 0, len(keys)/2)
	for s := range boundary + 1 {
		group := keys[starts[s]:starts[s+1]]
		for _, key := range sortKeys(group, scratch[:len(group)], unusedBits) {
			if len(distinct) == 0 || key != distinct[len(distinct)-1] {
				distinct, counts = append(distinct, key), append(counts, 0)
			}
			counts[len(counts)-1]++
		}
	}
	return distinct, counts
}

// sortKeys radix-sorts keys that share their first symbol, and returns whichever buffer ends up sorted. The keys'
// lowest unusedBits must be zero.
func sortKeys(keys, scratch []gramKey, unusedBits int) []gramKey {
	const (
		digit      = 16 // two symbols a pass
		worthRadix = 4000
	)
	if len(keys) < worthRadix {
		slices.Sort(keys)
		return keys
	}
	next := make([]uint32, (game.MaxLetters+2)<<8)
	for shift := unusedBits; shift < 64; shift += digit {
		clear(next)
		for _, key := range keys {
			next[uint16(key>>shift)]++
		}
		var sum uint32
		for i, n := range next {
			next[i], sum = sum, sum+n
		}
		for _, key := range keys {
			scratch[next[uint16(key>>shift)]] = key
			next[uint16(key>>shift)]++
		}
		keys, scratch = scratch, keys
	}
	return keys
}
