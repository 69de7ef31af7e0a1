// Package relatives finds the listed words that an unlisted word resembles, and describes them in
// numbers. They are the ranker's evidence, and one of them is ngram's.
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
	"github.com/hangman/hangman/internal/plumbing/tablecache"
	"github.com/hangman/hangman/internal/spelling/counts"
	"github.com/hangman/hangman/words"
)

// Features is how many numbers describe a word.
const Features = 2*(kinFeatures+endingFeatures+doubleSwapFeatures) + compoundFeatures + editFeatures

// Index finds relatives in one list. Its tables are counted, or taken from the cache, when they are first
// needed: a game among listed words never asks. It is safe for concurrent use.
type Index struct {
	forward func() *rules // all that [Index.Analogy] needs
	build   func()        // fills in the fields below
	rules   [2]*rules     // by direction
	edits   *edits
}

// New returns the index of a list.
func New(list *words.List, cache tablecache.Dir) *Index {
	x := &Index{forward: sync.OnceValue(func() *rules { return newRules(list, counts.Forward, cache) })}
	x.build = sync.OnceFunc(func() {
		var backward sync.WaitGroup // it takes as long as the other two, since it needs sorting
		backward.Go(func() { x.rules[counts.Backward] = newRules(list, counts.Backward, cache) })
		x.rules[counts.Forward], x.edits = x.forward(), newEdits(list, cache)
		backward.Wait()
	})
	return x
}

// Analogy returns how strongly the list suggests an unlisted word, from 0 to 1. If "walked" is listed, then
// "walking" gets the share of the words in -ed that have a relative in -ing. The best relative counts.
func (x *Index) Analogy(word []game.Letter) float64 {
	r := x.forward()
	s := r.newSubject(word)
	return float64(r.findKin(&s).best.confidence)
}

// Describe writes the [Features] of an unlisted word at the start of a row.
func (x *Index) Describe(word []game.Letter, row []float32) {
	x.build()
	out := features(row[:0:Features])
	var reversed wordBuffer
	var subjects [2]subject
	for d, r := range x.rules {
		s := &subjects[d]
		*s = r.newSubject(counts.Direction(d).Read(word, reversed[:0]))
		k := r.findKin(s)
		k.describe(&out)
		r.describeEndings(s, &k, &out)
		r.describeDoubleSwap(s, x.rules[1-d], &out)
	}
	describeCompound(len(word), subjects[counts.Forward].prefixes, subjects[counts.Backward].prefixes, &out)
	x.edits.describe(word, &out)
}

// AnalogyIn reads [Index.Analogy] from a word's features.
func AnalogyIn(row []float32) float64 { return float64(row[1]) / plainScale }

const compoundFeatures = 2

// describeCompound tells of the evenest cut into two listed words. The masks have a bit for the
// length of each listed prefix and suffix.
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
