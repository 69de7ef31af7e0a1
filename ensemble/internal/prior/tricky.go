package prior

import (
	"math"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// A tricky setter multiplies a word's prior by e to the power of trickyTilt times the mean surprisal of
// its distinct letters. A steeper tilt wins more hard words, and fewer ordinary ones.
const (
	trickyTilt = 4.5
	// maxSurprisal caps that mean, in nats: a setter does not look for harder words than this. Without the cap, the
	// weight would go to abbreviations and to strings that are not words.
	maxSurprisal = 2.3
)

// surprisalWords is about how many listed words the letters are counted in.
const surprisalWords = 20_000

// surprisals holds, for each letter, minus the log of the share of listed words that have it.
type surprisals [game.MaxLetters]float64

func newSurprisals(list *words.List) *surprisals {
	var having [game.MaxLetters]float64
	total := 0.0
	for i := 0; i < list.Len(); i += 1 + list.Len()/surprisalWords {
		total += list.Weight(i)
		for l := range game.SetOf(list.Word(i)).Letters() {
			having[l] += list.Weight(i)
		}
	}
	s := new(surprisals)
	for l := range list.Alphabet().All().Letters() {
		s[l] = -math.Log(max(having[l]/total, 1.0/surprisalWords))
	}
	return s
}

// tilt returns the factor by which a tricky setter weighs a word.
func (s *surprisals) tilt(word []game.Letter) float64 {
	letters, sum := game.SetOf(word), 0.0
	for l := range letters.Letters() {
		sum += s[l]
	}
	mean := sum / float64(letters.Len())
	return math.Exp(trickyTilt * (min(mean, maxSurprisal) - maxSurprisal))
}

// meanTilt returns the mean tilt of the list's words, weighted by their weights raised to a power.
func (s *surprisals) meanTilt(list *words.List, power float64) float64 {
	var sum, total float64
	for i := 0; i < list.Len(); i += 1 + list.Len()/surprisalWords {
		weight := math.Pow(list.Weight(i), power)
		sum += weight * s.tilt(list.Word(i))
		total += weight
	}
	return sum / total
}

// Trickiness returns how many times likelier a word is from a [Tricky] setter than from an [Obscure] one.
func (r *Resolver) Trickiness(word []game.Letter) float64 {
	return r.surprisals().tilt(word) / r.meanTilt()
}
