package relatives

import (
	"math/bits"

	"github.com/hangman/hangman/internal/spelling/tally"
)

// warmedWords is how many records are counted at a time. Counting waits mostly for memory, so their
// slots are fetched together first.
const warmedWords = 32

// count tallies each ending and pair of endings, both bare and with the stem's last letter.
func (r *rules) count() *tally.Tally {
	size := r.list.Len()
	t := r.countUses().AtLeast(2, 2*size)
	common := r.commonEndings(t.AtLeast(minUses, size/minUses))
	r.countAttached(t)
	var pairs []pair
	var hashes []uint32
	for first := 0; first < size; first += warmedWords {
		pairs, hashes = pairs[:0], hashes[:0]
		for i := first; i < min(first+warmedWords, size); i++ {
			pairs = r.appendPairs(pairs, i, common)
		}
		for _, p := range pairs {
			hashes = append(hashes, p.own.with(p.other), p.afterStem)
		}
		t.Warm(hashes)
		for _, p := range pairs {
			// Details are noted only from a rule's third pair on, which most never reach.
			if t.Add(p.own.with(p.other), 1) > 2 {
				t.Add(p.afterStem, 1)
				t.Add(p.own.with(swaps), 1)
				t.Add(p.other.with(swaps), 1)
			}
		}
	}
	return t.AtLeast(2, size) // most look-ups fail, and do so sooner in a table with room to spare
}

// countUses tallies the words that have each ending.
func (r *rules) countUses() *tally.Tally {
	size := r.list.Len()
	t := tally.New(size)
	var hashes []uint32
	var ends []int // where each record's hashes end
	for first := 0; first < size; first += warmedWords {
		hashes, ends = hashes[:0], ends[:0]
		for i := first; i < min(first+warmedWords, size); i++ {
			word := r.at(i)
			for n := range min(maxEnding+2, word.length()-minStem+2) {
				hashes = append(hashes, word.tail().last(n).with(uses))
			}
			ends = append(ends, len(hashes))
		}
		t.Warm(hashes)
		start := 0
		for _, end := range ends {
			for _, hash := range hashes[start:end] {
				if t.Add(hash, 1) == 1 {
					break // any longer ending is new too; leaving out its first use keeps the table small
				}
			}
			start = end
		}
	}
	return t
}

// commonEndings returns the length of each record's longest ending that is not rare. Most pairs are
// coincidences between rare endings, and would only cost time and memory.
func (r *rules) commonEndings(frequent *tally.Tally) []int8 {
	common := make([]int8, r.list.Len())
	for i := range common {
		tail := r.at(i).tail()
		for common[i] < maxEnding && frequent.Count(tail.last(int(common[i])+1).with(uses)) > 0 {
			common[i]++
		}
	}
	return common
}

// countAttached tallies, for each ending, the listed words that are another listed word plus that ending.
func (r *rules) countAttached(t *tally.Tally) {
	for i := range r.list.Len() {
		word := r.at(i)
		for stems := word.prefixesWithin(word.length()-1) &^ (1<<minStem - 1); stems != 0; stems &= stems - 1 {
			if n := word.length() - bits.TrailingZeros32(stems); n <= maxEnding+1 {
				t.Add(word.tail().last(n).with(attached), 1)
			}
		}
	}
}

// pair is the endings of two relatives.
type pair struct {
	own, other ending
	afterStem  uint32 // the hash of both with the stem's last letter
}

// appendPairs adds the pairs that join record i to those after it, if both endings are common.
func (r *rules) appendPairs(pairs []pair, i int, common []int8) []pair {
	word := r.at(i)
	stem := word.length()
	for j := i + 1; j <= i+reach && j < len(common); j++ {
		other := r.at(j)
		stem = min(stem, other.shared())
		n, m := word.length()-stem, other.length()-stem
		if stem < minStem || n > int(common[i]) {
			break
		}
		if m <= int(common[j]) {
			own, others := word.tail(), other.tail()
			pairs = append(pairs, pair{own.last(n), others.last(m), own.last(n + 1).with(others.last(m + 1))})
		}
	}
	return pairs
}
