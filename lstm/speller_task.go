package lstm

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/kernel"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/spelling/counts"
	"github.com/hangman/hangman/words"
)

const (
	// spellerRows is the mean size of a batch, in letters.
	spellerRows = 2048
	// spellerEpochs limits how often the speller sees each word. At about this point it starts to learn them by heart.
	spellerEpochs = 10
	spellerDecay  = 0.15
)

// spellerTask trains one direction of the speller on the listed words. Each word is left out of the counts that the
// speller is shown for it.
type spellerTask struct {
	*learner
	net       neural.SpellerNet
	list      *words.List
	seed      uint64
	batchSize int // in words

	epoch    int
	shuffled []int // the words' indexes, in this epoch's order

	walker   *counts.Walker
	words    int               // in the batch
	evidence []counts.Evidence // for each row
	labels   []game.Letter     // the right letter for each row
}

func newSpellerTask(list *words.List, net neural.SpellerNet, index *counts.Index, seed uint64) *spellerTask {
	letters := 0
	for i := range list.Len() {
		letters += len(list.Word(i))
	}
	maxRows := spellerRows * 5 / 4
	c := &spellerTask{
		net: net, walker: counts.NewWalker(index), list: list, seed: seed,
		batchSize: min(list.Len(), int(spellerRows*int64(list.Len())/int64(letters))),
		evidence:  make([]counts.Evidence, maxRows), labels: make([]game.Letter, maxRows),
	}
	c.net.Randomise(random(seed, spellerStream+int(net.Direction), 0))
	c.learner = newLearner(c.net.Network, maxRows, spellerDecay, c)
	return c
}

// due reports whether to update at the given share of the run. On a small list the speller sits out
// most steps, so that it ends the run having seen each word spellerEpochs times and no more.
func (c *spellerTask) due(done float64) bool {
	return float64(c.updates)*float64(c.batchSize) <= done*spellerEpochs*float64(c.list.Len())
}

// word returns the n-th word of the whole run.
func (c *spellerTask) word(n int) []game.Letter {
	if epoch := n / c.list.Len(); c.shuffled == nil || epoch != c.epoch {
		c.epoch, c.shuffled = epoch, random(c.seed, shuffleStream+int(c.net.Direction), epoch).Perm(c.list.Len())
	}
	return c.net.Direction.Read(c.list.Word(c.shuffled[n%c.list.Len()]), nil)
}

func (c *spellerTask) prepare(g *graph) {
	var batch [][]game.Letter
	for i, rows := 0, 0; i < c.batchSize; i++ {
		word := c.word((c.updates-1)*c.batchSize + i)
		if rows += len(word); rows > len(c.labels) {
			break
		}
		batch = append(batch, word)
	}
	c.words = len(batch)
	g.batch.Arrange(len(batch), func(word int) int { return len(batch[word]) })
	x := g.input()
	for i, word := range batch {
		c.walker.Start(word, true)
		for n, l := range word {
			r := g.batch.Row(i, n)
			c.walker.Look(n, &c.evidence[r])
			c.net.Encode(x.Row(r), word, n, &c.evidence[r])
			c.labels[r] = l
		}
	}
}

// loss returns the mean loss per word, in nats.
func (c *spellerTask) loss(out, dOut kernel.Matrix) float64 {
	scale, total := 1/float64(c.words), 0.0
	for r := range out.Rows {
		e := &c.evidence[r]
		total += c.net.Learn(out.Row(r), dOut.Row(r), e, c.labels[r], float32(scale))
	}
	return total * scale
}
