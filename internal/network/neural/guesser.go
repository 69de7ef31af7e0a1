package neural

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/kernel"
)

// guesserReach is how many neighbours on each side a position's input shows. The LSTMs could remember the neighbours,
// but learn sooner when they are shown them.
const guesserReach = 2

// Shape is the size of a guesser.
type Shape struct {
	Hidden int // the width of each LSTM, a multiple of kernel.Lanes
	Depth  int // the number of blocks, each a bidirectional LSTM and a dense layer
}

// The default shape, and the limits.
const (
	DefaultHidden = 160
	DefaultDepth  = 1
	// MaxHidden limits Hidden times Depth. At this limit a checkpoint that can be resumed is nearly as large as a
	// checkpoint may be.
	MaxHidden = 1024
	MaxDepth  = 4
)

// GuesserShape returns the shape of a checkpoint's guesser. If the tensors show no usable shape it returns the default,
// so that the error from loading them names the tensor at fault.
func GuesserShape(c *checkpoints.Checkpoint) Shape {
	shape := Shape{DefaultHidden, DefaultDepth}
	for _, t := range c.Weights {
		for block := range MaxDepth {
			if t.Name != "guesser."+inBlock("lstm", block)+".forward.recurrent" || len(t.Shape) == 0 {
				continue
			}
			if hidden := t.Shape[0]; hidden > 0 && hidden <= MaxHidden && hidden%kernel.Lanes == 0 {
				shape = Shape{hidden, max(shape.Depth, block+1)}
			}
		}
	}
	return shape
}

// inBlock names a layer of a block, which is counted from 0: "lstm", "lstm2" and so on.
func inBlock(layer string, block int) string {
	if block == 0 {
		return layer
	}
	return layer + strconv.Itoa(block+1)
}

// Guesser is the network that reads a board and gives each letter's chance of being in the secret.
// It is a [game.Strategy], and safe for concurrent use.
type Guesser struct {
	Alphabet game.Alphabet
	Net      *Network
}

// NewGuesser loads the guesser from a checkpoint.
func NewGuesser(c *checkpoints.Checkpoint) (*Guesser, error) {
	g := WireGuesser(c.Alphabet, GuesserShape(c))
	if err := g.Net.load(c.Weights); err != nil {
		return nil, err
	}
	return g, nil
}

// WireGuesser lays out the guesser: bidirectional LSTMs between dense layers. Its weights have no values yet.
//
// A position's input is the symbols around it (each a letter or the blank) and the guessed letters. Its output has two
// halves, each with a value for every letter. The first is the logit that the letter stands here, which only training
// uses. The second is the log of this position's share of the odds that the letter is in the word.
func WireGuesser(alphabet game.Alphabet, shape Shape) *Guesser {
	letters := alphabet.Len()
	net := NewNetwork("guesser", kernel.Pad((2*guesserReach+1)*(letters+1)+letters))
	top := net.Add("embedding", ReLULayer, 0, kernel.Pad(shape.Hidden*4/5))
	for block := range shape.Depth {
		forward := net.Add(inBlock("lstm", block)+".forward", ForwardLayer, top, shape.Hidden)
		backward := net.Add(inBlock("lstm", block)+".backward", BackwardLayer, top, shape.Hidden)
		width := shape.Hidden
		if block == shape.Depth-1 {
			width = kernel.Pad(shape.Hidden * 8 / 5)
		}
		top = net.Add(inBlock("hidden", block), ReLULayer, net.Join(forward, backward, top), width)
	}
	net.Add("output", LinearLayer, top, 2*kernel.Pad(letters))
	return &Guesser{Alphabet: alphabet, Net: net}
}

// Randomise gives the weights their starting values.
func (g *Guesser) Randomise(rng *rand.Rand) {
	g.Net.Randomise(rng)
	bias := g.Net.Output().Weights[BiasWeight].Data
	for i := len(bias) / 2; i < len(bias); i++ {
		bias[i] = -float32(math.Log(float64(g.Alphabet.Len())))
	}
}

// Encode writes the input rows of the batch's given word.
func (g *Guesser) Encode(x kernel.Matrix, batch *Layout, word int, pattern game.Pattern, guessed game.LetterSet) {
	letters := g.Alphabet.Len()
	for i := range pattern {
		row := x.Row(batch.Row(word, i))
		for j := i - guesserReach; j <= i+guesserReach; j++ {
			if j >= 0 && j < len(pattern) {
				row[min(int(pattern[j]), letters)] = 1
			}
			row = row[letters+1:]
		}
		for l := range guessed.Letters() {
			row[l] = 1
		}
	}
}

// LetterOdds holds a value for each letter.
type LetterOdds [game.MaxLetters]float32

// Odds returns each letter's odds of being in the batch's given word: the sum of the blanks' shares of those odds. It
// overwrites the logs of the shares in out with the shares themselves.
func Odds(out kernel.Matrix, batch *Layout, word int, pattern game.Pattern) (sum LetterOdds) {
	for i, l := range pattern {
		if l == game.Blank {
			shares := out.Row(batch.Row(word, i))[out.Cols/2:]
			kernel.Exp(shares)
			kernel.AddScaled(sum[:len(shares)], 1, shares)
		}
	}
	return sum
}

// chances turns the unguessed letters' odds into chances. One of those letters must be in the word, so chances that sum
// to less than one are scaled up. That happens where no letter makes a likely word.
func (o LetterOdds) chances(open game.LetterSet) (chances [game.MaxLetters]float64) {
	total := 0.0
	for l := range open.Letters() {
		chances[l] = float64(o[l]) / (1 + float64(o[l]))
		total += chances[l]
	}
	if total > 0 && total < 1 {
		for l := range open.Letters() {
			chances[l] /= total
		}
	}
	return chances
}

// Guess plays the likeliest letter. The words of a phrase are read as one batch, and taken as independent.
func (g *Guesser) Guess(board game.Board) (game.Guess, error) {
	if err := board.Over(); err != nil {
		return game.Guess{}, err
	}
	if !board.Alphabet().Equal(g.Alphabet) {
		return game.Guess{}, errors.New("the board and the network have different alphabets")
	}
	f := g.Net.borrow()
	defer g.Net.idle.Put(f)

	patterns := slices.DeleteFunc(board.Words(), func(p game.Pattern) bool { return !slices.Contains(p, game.Blank) })
	f.Batch.Arrange(len(patterns), func(word int) int { return len(patterns[word]) })
	x := f.Input()
	for word, pattern := range patterns {
		g.Encode(x, &f.Batch, word, pattern, board.Guessed())
	}
	out := f.Run()

	chances := make([]float64, g.Alphabet.Len())
	for word, pattern := range patterns {
		inWord := Odds(out, &f.Batch, word, pattern).chances(board.Open())
		for l := range chances {
			chances[l] += (1 - chances[l]) * inWord[l]
		}
	}
	if slices.ContainsFunc(chances, math.IsNaN) {
		return game.Guess{}, errors.New("the network's weights are out of range: its output is not a number")
	}
	ranked := game.Rank(chances, board.Open())
	return game.Guess{Letter: ranked[0].Letter, Stage: "lstm", Letters: ranked, Chances: true}, nil
}
