// Package relatives finds the listed words that an unlisted word resembles, and describes them in numbers. The ranker
// reads all these features, and the ngram strategy reads a few of them, as [Analogies].
//
// "Unwalkable" is likelier to be a word if "unwalked" is listed (a swap of endings), or "walkable" (of
// beginnings), or "walking" (of both), or "untalkable" (an edit), or two parts that make it up. How
// often the list's own words are related in each way says what such a relative is worth, so nothing here
// is particular to a language.
//
// The numbers and their order are part of the checkpoint format: a trained ranker knows each by its place.
package relatives

import (
	"math/bits"
	"sync"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/plumbing/parallel"
	"github.com/hangman/hangman/internal/plumbing/tablecache"
	"github.com/hangman/hangman/internal/spelling/counts"
	"github.com/hangman/hangman/words"
)

const (
	// Features is how many numbers describe a word.
	Features          = 2*directionFeatures + compoundFeatures + editFeatures
	directionFeatures = summaryFeatures + endingFeatures + doubleSwapFeatures
)

// Index finds relatives in one list. Its tables are counted, or taken from the cache, when they are first needed, since
// a game among listed words never needs them. It is safe for concurrent use.
type Index struct {
	rules func() [2]*rules // by direction
	edits func() *edits
}

// New returns the index of a list.
func New(list *words.List, cache tablecache.Dir) *Index {
	return &Index{
		rules: sync.OnceValue(func() (both [2]*rules) {
			parallel.For(len(both), 0, func(d int) { both[d] = newRules(list, counts.Direction(d), cache) })
			return both
		}),
		edits: sync.OnceValue(func() *edits { return newEdits(list, cache) }),
	}
}

// Describe writes the [Features] of an unlisted word at the start of a row.
func (x *Index) Describe(word []game.Letter, row []float32) {
	both := x.rules()
	out := features(row[:0:Features])
	var reversed wordBuffer
	var subjects [2]subject
	for d, r := range both {
		s := &subjects[d]
		*s = r.newSubject(counts.Direction(d).Read(word, reversed[:0]))
		k := r.findRelatives(s)
		k.describe(&out)
		r.describeEndings(s, &k, &out)
		r.describeDoubleSwap(s, both[1-d], &out)
	}
	describeCompound(len(word), subjects[counts.Forward].prefixes, subjects[counts.Backward].prefixes, &out)
	x.edits().describe(word, &out)
}

const compoundFeatures = 2

// describeCompound adds the features of the most even way to cut a word into two listed words. The masks have a bit for
// the length of each prefix and suffix that is a listed word.
func describeCompound(length int, prefixes, suffixes uint32, out *features) {
	const realPart = 4 // letters; a shorter part is often a word by chance
	shorter := 0
	for ; prefixes != 0; prefixes &= prefixes - 1 {
		if cut := bits.TrailingZeros32(prefixes); suffixes>>(length-cut)&1 == 1 {
			shorter = max(shorter, min(cut, length-cut))
		}
	}
	out.addAffix(min(shorter, maxEnding))
	out.add(float32(min(shorter/realPart, 1)))
}
