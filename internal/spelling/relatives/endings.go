package relatives

import "github.com/hangman/hangman/internal/spelling/counts"

const endingFeatures = 3 * (maxEnding + 1)

// describeEndings adds, for each of the subject's endings, how many relatives a word with that ending usually has and a
// measure of those found. A lack of relatives can then count against the word.
func (r *rules) describeEndings(s *subject, k *summary, out *features) {
	for n := range maxEnding + 1 {
		var expected float32
		if s.uses[n] > 0 && len(s.letters)-n >= minStem {
			expected = r.counted(s.tail.last(n), swaps) / (s.uses[n] + stemSmoothing)
		}
		out.addExpected(expected)
		out.addExpected(k.byEnding[n])
		out.addCount(s.uses[n+1])
	}
}

// suffix is an ending that is added to whole words, as "-ness" is.
type suffix struct {
	letters int
	count   float32 // how many listed words are another listed word plus this ending
	share   float32 // count, as a share of all the listed words with this ending
}

// merit favours the longer of two suffixes, which explains more of a word.
func (s suffix) merit() float32 { return s.share * float32(s.letters+2) }

// bestSuffix returns the subject's ending that is most like a suffix.
func (r *rules) bestSuffix(s *subject) (best suffix) {
	for n := 2; n < len(s.uses) && s.uses[n] > 0 && len(s.letters)-n > minStem; n++ {
		count := r.counted(s.tail.last(n), attached)
		if next := (suffix{n, count, min(count/(s.uses[n]+stemSmoothing), 1)}); next.merit() > best.merit() {
			best = next
		}
	}
	return best
}

const (
	doubleSwapFeatures = 5
	// minSuffixShare is the share that a suffix needs for the rest of the word to be worth a search.
	minSuffixShare = 0.15
)

// describeDoubleSwap takes a suffix off the subject, and looks for relatives of the rest in the opposite direction.
func (r *rules) describeDoubleSwap(s *subject, opposite *rules, out *features) {
	cut := r.bestSuffix(s)
	stem := s.letters[:len(s.letters)-cut.letters]
	var best swap
	if cut.share > minSuffixShare {
		var reversed wordBuffer
		rest := opposite.newSubject(counts.Backward.Read(stem, reversed[:0]))
		best = opposite.findRelatives(&rest).best
	}
	out.addPlain(cut.share)
	out.addCount(cut.count)
	out.addStem(len(stem))
	out.addShare(best.confidence)
	out.addStem(best.stem)
}
