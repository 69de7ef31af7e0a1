package neural

import (
	"slices"
	"strings"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/internal/network/kernel"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/internal/spelling/relatives"
)

// HasRanker reports whether a checkpoint holds a ranker. One of format 1 does not.
func HasRanker(c *checkpoints.Checkpoint) bool {
	return slices.ContainsFunc(c.Weights, func(t checkpoints.Tensor) bool { return strings.HasPrefix(t.Name, "ranker.") })
}

// The ranker's input for a word, after the features of its relatives.
const (
	lengthInput = relatives.Features + iota
	shortnessInput
	chainsInput
	// The rest are zero until the speller has scored the word.
	spelledInput
	forwardInput // half of what the forward speller adds to the n-gram models' score
	backwardInput
	rankerInputs
)

// spellerPrior is the speller's weight against the n-gram models in a ranker that has learned nothing.
const spellerPrior = 0.6

// Ranker tells which made-up words are real. It reads what the list holds of a word's relatives, the
// n-gram models' score and, if there is one, the speller's. It is safe for concurrent use.
//
// Its verdict is a log factor: the log of what the word's chance is to be multiplied by, up to a constant.
// Verdicts with the speller's score and without it have different constants.
type Ranker struct {
	Net   *Network // as [WireRanker] lays it out
	Index *relatives.Index
}

// WireRanker lays out the ranker's network, of whose output only the first column is used. Its weights
// have no values yet.
func WireRanker() *Network {
	net := NewNetwork("ranker", kernel.Pad(rankerInputs))
	embedding := net.Add("embedding", ReLULayer, 0, 64)
	top := net.Add("hidden", ReLULayer, embedding, 32)
	net.Add("output", LinearLayer, top, kernel.Lanes)
	return net
}

// NewRanker takes the ranker from a checkpoint, for use with a list's index.
func NewRanker(c *checkpoints.Checkpoint, index *relatives.Index) (*Ranker, error) {
	net := WireRanker()
	if err := net.load(c.Weights); err != nil {
		return nil, err
	}
	return &Ranker{Net: net, Index: index}, nil
}

// Encode returns the input for each made-up word: without the speller's scores if spellings is nil.
func (r *Ranker) Encode(candidates []*candidate.Word, spellings []Spelling) kernel.Matrix {
	x := kernel.NewMatrix(len(candidates), r.Net.Layers[0].Width)
	for i, c := range candidates {
		row, length, score := x.Row(i), float32(len(c.Letters)), float32(c.Score)
		r.Index.Describe(c.Letters, row)
		// Each is scaled to lie roughly between -2 and 2. A word costs about 8 nats and one a letter.
		row[lengthInput] = min(length, 16)/4 - 2
		row[shortnessInput] = max(7-length, 0) / 2
		row[chainsInput] = max(score+8+length, -24) / 4
		if spellings != nil {
			row[spelledInput] = 1
			row[forwardInput] = (float32(spellings[i].Forward) - score) / 2
			row[backwardInput] = (float32(spellings[i].Backward) - score) / 2
		}
	}
	return x
}

// LogFactor returns the verdict on a word, from its rows of the network's input and output.
func LogFactor(in, out []float32) float32 {
	return out[0] + spellerPrior*(in[forwardInput]+in[backwardInput])
}

// LogFactors returns the verdict on each row of an input. None depends on the other rows.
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
