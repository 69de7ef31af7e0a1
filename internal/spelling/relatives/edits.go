package relatives

import (
	"math/bits"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/plumbing/tablecache"
	"github.com/hangman/hangman/internal/spelling/counts"
	"github.com/hangman/hangman/words"
)

// editsTable names the layout of the counted edits in the cache. Change it whenever count's result changes.
const editsTable = "relatives' edits 1"

const (
	// maxEdited is the length of the longest word whose edits are tried. Longer words cost the most time, and swaps of
	// endings and beginnings are enough to judge them.
	maxEdited = 9
	// minCounted is the length of the shortest word whose edits are counted. Shorter words are often one edit apart by
	// chance.
	minCounted = 6
	// editSample is about how many listed words are sampled to count the edits.
	editSample = 30_000
	// editSmoothing is added to the uses of a letter, so that a rare letter's few edits weigh little.
	editSmoothing = 100
)

// gap stands for the letter that an insertion or a deletion lacks.
const (
	gap     = game.MaxLetters
	symbols = gap + 1
)

// edits finds the listed words that differ from a word by one inner letter.
type edits struct {
	letters int
	listed  filter
	// counts holds, at a·symbols+b, how often putting b for a in a listed word gave another listed word. At a·symbols+a
	// it holds how often a occurred in the sampled words.
	counts []uint32
}

func newEdits(list *words.List, cache tablecache.Dir) *edits {
	e := &edits{letters: list.Alphabet().Len(), listed: newFilter(list, maxEdited+1)}
	e.counts = counts.Cached(cache, editsTable, list, counts.Forward, func() []uint32 { return e.count(list) })
	return e
}

func (e *edits) count(list *words.List) []uint32 {
	table := make([]uint32, symbols*symbols)
	for i := 0; i < list.Len(); i += 1 + list.Len()/editSample {
		word := list.Word(i)
		if len(word) < minCounted || len(word) > maxEdited {
			continue
		}
		for _, l := range word {
			table[int(l)*symbols+int(l)]++
			table[gap*symbols+gap]++
		}
		e.each(word, func(_, own, other int) { table[own*symbols+other]++ })
	}
	return table
}

// each calls visit for every edit that turns a word into a listed one.
func (e *edits) each(word []game.Letter, visit func(position, own, other int)) {
	for i := 1; i < len(word); i++ {
		own, head := int(word[i]), hashFrom(word[:i], 0)
		inserted := head + hashFrom(word[i:], i+1)
		for others := e.listed.fillers(inserted, i, e.letters) &^ (1 << own); others != 0; others &= others - 1 {
			visit(i, gap, bits.TrailingZeros64(others))
		}
		if i == len(word)-1 {
			return // to change the last letter is a swap of endings
		}
		replaced := head + hashFrom(word[i+1:], i+1)
		for others := e.listed.fillers(replaced, i, e.letters) &^ (1 << own); others != 0; others &= others - 1 {
			visit(i, own, bits.TrailingZeros64(others))
		}
		if e.listed.has(head + hashFrom(word[i+1:], i)) {
			visit(i, own, gap)
		}
	}
}

// The kinds of edit.
const (
	substitution = iota
	insertion
	deletion
	editKinds
)

const editFeatures = 3*editKinds + 1

// describe adds features that say, for each kind of edit, how many lead to a listed word and how usual they are.
func (e *edits) describe(word []game.Letter, out *features) {
	const rateScale = 10 // an edit's rate is about a tenth of a swap's confidence
	var found [editKinds]struct {
		count     int32
		sum, best float32
	}
	var positions uint
	if len(word) <= maxEdited {
		e.each(word, func(position, own, other int) {
			f := &found[substitution]
			if own == gap {
				f = &found[insertion]
			} else if other == gap {
				f = &found[deletion]
			}
			rate := float32(e.counts[own*symbols+other]) / float32(e.counts[own*symbols+own]+editSmoothing)
			f.count++
			f.sum += rate
			f.best = max(f.best, rate)
			positions |= 1 << position
		})
	}
	for _, f := range found {
		out.addFew(f.count)
		out.addShare(rateScale * f.sum)
		out.addShare(rateScale * f.best)
	}
	out.addAffix(bits.OnesCount(positions))
}
