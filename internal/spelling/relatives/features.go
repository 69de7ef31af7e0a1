package relatives

import (
	"math"

	"github.com/hangman/hangman/internal/spelling/counts"
)

// features is a row of numbers being written. Its methods scale each kind of value to lie roughly
// between 0 and 2, where a network learns best.
type features []float32

func (f *features) add(value float32) { *f = append(*f, value) }

// addCount adds a count of up to some thousands.
func (f *features) addCount(n float32) { f.add(counts.Log(int32(n)) / 5) }

// addFew adds a count that is seldom more than ten.
func (f *features) addFew(n int32) { f.add(counts.Log(n) / 2) }

// addShare adds a share, or a sum of a few, on a log scale that starts at one in 2,000.
func (f *features) addShare(share float32) { f.addCount(share * 2000) }

// addChance adds a share on both scales: the log tells small ones apart, and the plain one large ones.
func (f *features) addChance(share float32) {
	f.addShare(share)
	f.addPlain(share)
}

const plainScale = 2

// addPlain adds a share on the plain scale.
func (f *features) addPlain(share float32) { f.add(plainScale * share) }

// addExpected adds the square root of a mean count. The root evens out the noise of small and large counts.
func (f *features) addExpected(mean float32) { f.add(float32(math.Sqrt(float64(mean)))) }

// addStem adds the length of a stem.
func (f *features) addStem(letters int) { f.add(float32(min(letters, 10)) / 5) }

// addAffix adds the length of an ending or a beginning.
func (f *features) addAffix(letters int) { f.add(float32(letters) / 3) }
