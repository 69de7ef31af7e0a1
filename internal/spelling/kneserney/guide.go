package kneserney

import (
	"math"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/kernel"
)

// guide is a trigram model. It is small enough to sum exactly over every way of finishing a word, and
// so tells the sampler which beginnings lead to the letters revealed further on.
type guide struct {
	symbols int
	chances kernel.Matrix // row b·symbols+c, column a: the chance of c after a, b
}

func guideSize(symbols int) int { return symbols * symbols * kernel.Pad(symbols) }

// splitGuide separates a chain's table into its states and its guide.
func splitGuide(table []uint32, symbols int) ([]uint32, guide) {
	states := table[:len(table)-guideSize(symbols)]
	g := guide{symbols, kernel.NewMatrix(symbols*symbols, kernel.Pad(symbols))}
	for i, bits := range table[len(states):] {
		g.chances.Data[i] = math.Float32frombits(bits)
	}
	return states, g
}

// buildGuide fills a table of zeros with a guide's chances: trigram counts, smoothed towards bigrams.
func buildGuide(table []uint32, text []game.Letter, symbols int) {
	const smoothing = 5 // in counts
	width, boundary := kernel.Pad(symbols), symbols-1
	a, b := boundary, boundary
	for _, c := range text[1:] {
		table[(b*symbols+int(c))*width+a]++
		if a, b = b, int(c); b == boundary {
			a = boundary
		}
	}
	for b := range symbols {
		rows := table[b*symbols*width:][:symbols*width]
		afterB, afterAB, total := make([]float32, symbols), make([]float32, width), float32(0)
		for i, n := range rows {
			afterB[i/width] += float32(n)
			afterAB[i%width] += float32(n)
			total += float32(n)
		}
		for i, n := range rows {
			bigram := (afterB[i/width] + 0.5) / (total + 0.5*float32(symbols))
			rows[i] = math.Float32bits((float32(n) + smoothing*bigram) / (afterAB[i%width] + smoothing))
		}
	}
}

// futures fills a matrix whose row i·symbols+b, column a, is in proportion to the chance that a word with a at position
// i-1 and b at position i goes on to fit the pattern. choices holds the symbols that each position allows.
func (g guide) futures(choices [][]game.Letter, into *kernel.Matrix) {
	into.Resize(len(choices)*g.symbols, g.chances.Cols)
	last := len(choices) - 1
	for _, b := range choices[last] {
		copy(into.Row(last*g.symbols+int(b)), g.chances.Row(int(b)*g.symbols+g.symbols-1))
	}
	for i := last - 1; i >= 0; i-- {
		// Any scale will do; this one keeps long words from underflowing.
		var total float32
		for _, c := range choices[i+1] {
			total += into.Row((i+1)*g.symbols + int(c))[choices[i][0]]
		}
		for _, b := range choices[i] {
			row := into.Row(i*g.symbols + int(b))
			clear(row)
			for _, c := range choices[i+1] {
				kernel.AddScaled(row, into.Row((i+1)*g.symbols + int(c))[b]/total, g.chances.Row(int(b)*g.symbols+int(c)))
			}
		}
	}
}
