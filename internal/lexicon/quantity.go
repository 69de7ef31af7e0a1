package lexicon

import (
	"cmp"
	"encoding/binary"
	"math"
)

// Rarity stores a word's share of running text, or its chance of being picked, in a byte: −10·ln(share), rounded. A
// rarer word has a higher rarity.
type Rarity uint8

// Unseen is the rarity of a listed word that no source has.
const Unseen Rarity = math.MaxUint8

func rarityOf(frequency float64) Rarity {
	return Rarity(min(math.Round(-10*math.Log(frequency)), float64(Unseen)))
}

// Frequency returns the share of running text.
func (r Rarity) Frequency() float64 {
	if r == Unseen {
		return 0
	}
	return math.Exp(-float64(r) / 10)
}

// Frequencies counts the words of each rarity.
type Frequencies [int(Unseen) + 1]uint32

func (f *Frequencies) encode() (block []byte) {
	for _, count := range f {
		block = binary.LittleEndian.AppendUint32(block, count)
	}
	return block
}

func decodeFrequencies(block []byte) (f Frequencies) {
	for i := range f {
		f[i] = binary.LittleEndian.Uint32(block[4*i:])
	}
	return f
}

// Flattened returns a word's probability, indexed by rarity, when probabilities are proportional to frequency raised to
// the given power. A power below 1 lifts rare words towards common ones.
func (f *Frequencies) Flattened(power float64) []float64 {
	d, total := make([]float64, len(f)), 0.0
	for r, count := range f[:Unseen] {
		d[r] = math.Pow(Rarity(r).Frequency(), power)
		total += d[r] * float64(count)
	}
	for r := range d {
		d[r] /= cmp.Or(total, 1)
	}
	return d
}

// Ratio stores a factor in a byte: 4·ln(factor), rounded. The zero Ratio is a factor of 1.
type Ratio int8

func ratioOf(factor float64) Ratio {
	return Ratio(min(max(math.Round(4*math.Log(factor)), math.MinInt8), math.MaxInt8))
}

// Factor returns the ratio as a number.
func (r Ratio) Factor() float64 { return factors.Of(r) }

var factors = PowersOfRatios(1)

// Powers is a look-up table of every ratio's factor, raised to one power.
type Powers [256]float64

// Of returns a ratio's factor, raised to the table's power.
func (p *Powers) Of(r Ratio) float64 { return p[uint8(r)] }

// PowersOfRatios returns the table for a power.
func PowersOfRatios(power float64) *Powers {
	p := new(Powers)
	for i := range p {
		p[i] = math.Exp(power * float64(Ratio(i)) / 4)
	}
	return p
}

// cost stores an n-gram's weight in a byte: −2·ln(weight), rounded. Finer steps would not be worth the larger files.
type cost uint8

func costOf(weight float64) cost {
	return cost(min(max(math.Round(-2*math.Log(weight)), 0), math.MaxUint8))
}

// weights holds the weight of each cost.
var weights = func() (w [256]float64) {
	for c := range w {
		w[c] = math.Exp(-float64(c) / 2)
	}
	return w
}()
