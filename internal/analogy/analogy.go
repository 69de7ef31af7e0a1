// Package analogy judges an unlisted word by its listed relatives, with rules for swapping endings that
// it counts from the list.
package analogy

import (
	"iter"
	"slices"
	"sort"
	"sync"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/plumbing/tablecache"
	"github.com/hangman/hangman/internal/spelling/counts"
	"github.com/hangman/hangman/internal/spelling/tally"
	"github.com/hangman/hangman/words"
)

// analogyTable names the layout of the analogies in the cache. Change it whenever countEndings' result changes.
const analogyTable = "analogies 1"

// Two words are relatives if they share a stem and then end differently, as "walked" and "walking" do.
const (
	minStem   = 3
	maxEnding = 5
	// reach is how far apart relatives may stand in the sorted list. It keeps the work linear.
	reach = 12
	// minUses is how many words must have an ending for it to be part of a rule.
	minUses = 20
)

// How a rule's confidence is smoothed, in counts.
const (
	ruleDiscount = 1.5 // of the pairs that follow it: one or two are coincidence
	ruleDoubt    = 20  // added to the words that could
	stemDoubt    = 10  // the weight of the rule at large, against its record after the stem's last letter
)

// Rules knows how often a listed word with one ending has a listed relative with another.
type Rules struct {
	list   *words.List
	counts func() *tally.Tally // of endings, and of pairs of them
}

// New returns the rules of a list. They are counted, or taken from the cache, when they are first
// needed: a game among listed words never asks.
func New(list *words.List, cache tablecache.Dir) *Rules {
	build := func() []uint32 { return countEndings(list).Table() }
	return &Rules{list, sync.OnceValue(func() *tally.Tally {
		return tally.Open(cache.Get(counts.Key(analogyTable, list, counts.Forward), build))
	})}
}

// ending is a word's last letters: a byte for each, never zero, and the last lowest.
type ending uint64

func endingOf(letters []game.Letter) (e ending) {
	for _, l := range letters {
		e = e<<8 | ending(l+1)
	}
	return e
}

func (e ending) last(letters int) ending { return e & (1<<(8*letters) - 1) }

// alone returns the hash of an ending.
func (e ending) alone() uint32 { return e.with(e) }

// with returns the hash of an unordered pair of endings.
func (e ending) with(other ending) uint32 {
	hash := uint64(min(e, other))*0x9e3779b97f4a7c15 + uint64(max(e, other))
	return uint32((hash ^ hash>>32) * 0xd6e8feb86659fd93 >> 32)
}

// relatives yields the place of each relative of a word, and the length of their stem. It looks along
// the list from the given place, in the direction of step.
func relatives(list *words.List, word []game.Letter, from, step int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for i := from; i >= 0 && i < list.Len() && i != from+reach*step; i += step {
			other := list.Word(i)
			stem := counts.Shared(word, other)
			if stem < max(minStem, len(word)-maxEnding) || len(other)-stem <= maxEnding && !yield(i, stem) {
				return
			}
		}
	}
}

// countEndings counts each ending and pair of endings, both bare and with the stem's last letter.
func countEndings(list *words.List) *tally.Tally {
	t, tails := tally.New(list.Len()), make([]ending, list.Len())
	for i := range tails {
		word := list.Word(i)
		tails[i] = endingOf(word)
		for n := range min(maxEnding+2, len(word)-minStem+2) {
			t.Add(tails[i].last(n).alone(), 1)
		}
	}
	// Most pairs are coincidences between rare endings, and would only cost time and memory.
	t, common := t.Repeated(2*list.Len()), make([]int8, list.Len()) // the longest ending of each word that is not rare
	for i, tail := range tails {
		for common[i] < maxEnding && t.Count(tail.last(int(common[i])+1).alone()) >= minUses {
			common[i]++
		}
	}
	for i := range tails {
		word := list.Word(i)
		for j, stem := range relatives(list, word, i+1, 1) {
			n, m := len(word)-stem, len(list.Word(j))-stem
			if n > int(common[i]) || m > int(common[j]) {
				continue
			}
			// The stem's letter is noted only from a rule's third pair on, which most never reach.
			if t.Add(tails[i].last(n).with(tails[j].last(m)), 1) > 2 {
				t.Add(tails[i].last(n+1).with(tails[j].last(m+1)), 1)
			}
		}
	}
	return t.Repeated(0)
}

// confidence returns the share of the listed words that end as from does, and have a relative that ends as to does.
// Both begin with the last letter of the stem.
func confidence(counted *tally.Tally, from, to []game.Letter) float64 {
	count := func(hash uint32) float64 { return float64(counted.Count(hash)) }
	bare := endingOf(from[1:])
	pairs := count(bare.with(endingOf(to[1:])))
	if pairs == 0 {
		return 0
	}
	atLarge, joined := max(pairs-ruleDiscount, 0)/(count(bare.alone())+ruleDoubt), endingOf(from)
	pairs = count(joined.with(endingOf(to)))
	return min((pairs+stemDoubt*atLarge)/(count(joined.alone())+stemDoubt), 1)
}

// Strength returns how strongly the list suggests an unlisted word, from 0 to 1. If "walked" is listed,
// then "walking" gets the share of the words in -ed that have a relative in -ing. The best relative counts.
func (a *Rules) Strength(word []game.Letter) (best float64) {
	counted := a.counts()
	at := sort.Search(a.list.Len(), func(i int) bool { return slices.Compare(a.list.Word(i), word) >= 0 })
	for _, step := range [...]int{1, -1} {
		for i, stem := range relatives(a.list, word, at+min(step, 0), step) {
			best = max(best, confidence(counted, a.list.Word(i)[stem-1:], word[stem-1:]))
		}
	}
	return best
}
