package neural

import (
	"slices"
	"strings"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/internal/network/kernel"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/internal/spelling/relatives"
)

// HasRanker reports whether a checkpoint holds a ranker. A checkpoint of format 1 has none.
func HasRanker(c *checkpoints.Checkpoint) bool {
	return slices.ContainsFunc(c.Weights, func(t checkpoints.Tensor) bool { return strings.HasPrefix(t.Name, "ranker.") })
}

// The columns of the ranker's input for a word, which follow the features of the word's relatives.
const (
	lengthInput = relatives.Features + iota
	shortnessInput
	kneserNeyInput
	// The rest are zero until the speller has scored the word.
	spelledInput
	forwardInput // half the difference between the speller's forward score and the Kneser-Ney score
	backwardInput
	rankerInputs
)

// spellerPrior is the speller's weight in an untrained ranker's verdict. The Kneser-Ney models have the rest.
const spellerPrior = 0.6

// Ranker tells which made-up words are real. It reads the features of a word's listed relatives, the Kneser-Ney models'
// score and, if it is given, the speller's score. It is safe for concurrent use.
//
// Its verdict is a log factor: the log of what the word's chance is to be multiplied by, up to a constant.
// Verdicts with the speller's score and without it have different constants.
type Ranker struct {
	Net   *Network // as [WireRanker] lays it out
	Index *relatives.Index
}

// WireRanker lays out the ranker's network. Only the first column of its output is used. Its weights have no values
// yet.
func WireRanker() *Network {
	net := NewNetwork("ranker", kernel.Pad(rankerInputs))
	embedding := net.Add("embedding", ReLULayer, 0, 64)
	top := net.Add("hidden", ReLULayer, embedding, 32)
	net.Add("output", LinearLayer, top, kernel.Lanes)
	return net
}

// NewRanker loads the ranker from a checkpoint, for use with a list's index of relatives.
func NewRanker(c *checkpoints.Checkpoint, index *relatives.Index) (*Ranker, error) {
	net := WireRanker()
	if err := net.load(c.Weights); err != nil {
		return nil, err
	}
	return &Ranker{Net: net, Index: index}, nil
}

// Encode returns a row of input for each made-up word. If spellings is nil, it leaves out the speller's scores.
func (r *Ranker) Encode(candidates []*candidate.Word, spellings []Spelling) kernel.Matrix {
	x := kernel.NewMatrix(len(candidates), r.Net.Layers[0].Width)
	for i, c := range candidates {
		row, length, score := x.Row(i), float32(len(c.Letters)), float32(c.Score)
		r.Index.Describe(c.Letters, row)
		// Each input is scaled to lie roughly between -2 and 2. A typical word costs 8 nats, plus 1 for each letter.
		row[lengthInput] = min(length, 16)/4 - 2
		row[shortnessInput] = max(7-length, 0) / 2
		row[kneserNeyInput] = max(score+8+length, -24) / 4
		if spellings != nil {
			row[spelledInput] = 1
			row[forwardInput] = (float32(spellings[i].Forward) - score) / 2
			row[backwardInput] = (float32(spellings[i].Backward) - score) / 2
		}
	}
	return x
}

// LogFactor returns the ranker's verdict on a word (see [Ranker]), from the word's rows of input and output.
func LogFactor(in, out []float32) float32 {
	return out[0] + spellerPrior*(in[forwardInput]+in[backwardInput])
}

// LogFactors returns the verdict on each row that [Ranker.Encode] made. No verdict depends on the other rows.
func (r *Ranker) LogFactors(x kernel.Matrix) []float32 {
	if x.Rows == 0 {
		return nil
	}
	f := r.Net.borrow()
	defer r.Net.idle.Put(f)
	f.Batch.Flat(x.Rows)
	copy(f.Input().Data, x.Data)
	out, factors := f.Run(), make([]float32, x.Rows)
	for i := range factors {
		factors[i] = LogFactor(x.Row(i), out.Row(i))
	}
	return factors
}
