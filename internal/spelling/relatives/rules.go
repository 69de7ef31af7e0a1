package relatives

import (
	"github.com/hangman/hangman/internal/plumbing/tablecache"
	"github.com/hangman/hangman/internal/spelling/counts"
	"github.com/hangman/hangman/internal/spelling/tally"
	"github.com/hangman/hangman/words"
)

// The names of the tables' layouts in the cache. Change one whenever its table's contents change.
const (
	recordsTable = "relatives' records 1"
	rulesTable   = "relatives' rules 2"
)

// Two words are relatives if they share a stem and then end differently, as "walked" and "walking" do. A rule is such a
// pair of endings. Lengths are in letters.
const (
	minStem   = 3
	maxEnding = 6
	// reach is how far apart relatives may stand in the sorted list. It keeps the work linear.
	reach = 12
	// minUses is how many words must have an ending for it to be part of a rule.
	minUses = 16
)

// How a rule's confidence is smoothed, in counts.
const (
	ruleDiscount  = 1.5 // taken from the pairs that follow the rule: one or two are coincidence
	ruleSmoothing = 20  // added to the words that could follow the rule
	stemSmoothing = 10  // the weight of the rule's overall rate, against its rate after the stem's last letter
)

// These markers take the place of a pair's second ending, to name another count of the first ending. No real ending has
// these values.
const (
	uses     ending = 1<<63 + iota // the words that have the ending
	swaps                          // the relatives that such words have by swapping exactly this ending
	attached                       // the words that are another listed word plus the ending
)

// with returns the hash of an unordered pair of endings, or of an ending and a marker such as uses.
func (e ending) with(other ending) uint32 {
	hash := uint64(min(e, other))*0x9e3779b97f4a7c15 + uint64(max(e, other))
	return uint32((hash ^ hash>>32) * 0xd6e8feb86659fd93 >> 32)
}

// rules knows how often a listed word with one ending has a listed relative with another. Read
// backward, the endings are beginnings.
type rules struct {
	sorted
	counts *tally.Tally
}

func newRules(list *words.List, d counts.Direction, cache tablecache.Dir) *rules {
	r := &rules{sorted: sorted{list: list, direction: d}}
	r.records = counts.Cached(cache, recordsTable, list, d, r.buildRecords)
	r.counts = tally.Open(counts.Cached(cache, rulesTable, list, d, func() []uint32 { return r.count().Table() }))
	return r
}

// counted returns how many pairs of relatives swap two endings or, if other is a marker such as uses, that count of e.
func (r *rules) counted(e, other ending) float32 { return float32(r.counts.Count(e.with(other))) }
