package lstm

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/words"
)

const (
	// rankerGames is how many games each of the two shards plays for an update.
	rankerGames = 16
	// rankerEpochs limits how often the ranker meets each word. Small lists and long runs reach the limit.
	rankerEpochs = 3
	rankerDecay  = 0.05
	// rankerFolds is how many folds the list is split into. More folds each hide less of the list, but the list must be
	// counted again for every fold.
	rankerFolds = 16
)

// rankerTask trains the ranker on games against listed words. The list is split into folds, which are played in turn. A
// fold is hidden from every count while it is played, so that its words look like unlisted words.
//
// An update's number decides which games it plays, so a checkpoint does not need to store games.
type rankerTask struct {
	*learner
	list        *words.List
	spellerNets [2]neural.SpellerNet
	seed        uint64
	halves      [2]rankerLesson

	foldSize    int // in words; 0 if the list has none to spare
	foldUpdates int // how many updates it takes to play a fold
	round       int // the folds played before the current one
	fold        *fold
}

func newRankerTask(list *words.List, spellerNets [2]neural.SpellerNet, seed uint64) *rankerTask {
	c := &rankerTask{list: list, spellerNets: spellerNets, seed: seed}
	c.foldSize = min(max(list.Len()/rankerFolds, 1), list.Len()-1)
	c.foldUpdates = (c.foldSize + 2*rankerGames - 1) / (2 * rankerGames)
	net := neural.WireRanker()
	net.Randomise(random(seed, rankerStream, 0))
	c.learner = newLearner(net, rankerGames*(screenedWords+neural.MaxShortlist), rankerDecay, &c.halves[0], &c.halves[1])
	return c
}

// due reports whether to update at the given share of the run. On a small list the ranker sits out most steps.
func (c *rankerTask) due(done float64) bool {
	return c.foldSize > 0 && float64(c.updates) <= done*rankerEpochs*rankerFolds*float64(c.foldUpdates)
}

// deal splits the next update's secrets between the shards.
func (c *rankerTask) deal() {
	if round := c.updates / c.foldUpdates; c.fold == nil || round != c.round {
		c.hide(round)
	}
	secrets := c.fold.hidden[c.updates%c.foldUpdates*2*rankerGames:]
	secrets = secrets[:min(len(secrets), 2*rankerGames)]
	for i, half := range [][][]game.Letter{secrets[:len(secrets)/2], secrets[len(secrets)/2:]} {
		c.halves[i].fold, c.halves[i].secrets = c.fold, half
		c.halves[i].rng = random(c.seed, boardsStream+i, c.updates)
	}
}

// hide builds the fold for a round. Each pass over the list shuffles the words into new folds.
func (c *rankerTask) hide(round int) {
	shuffled := random(c.seed, foldsStream, round/rankerFolds).Perm(c.list.Len())
	first := round % rankerFolds * c.foldSize % c.list.Len()
	c.fold, c.halves[0].fold, c.halves[1].fold = nil, nil, nil // so that two folds' tables are never held at once
	c.fold = newFold(c.list, shuffled[first:first+c.foldSize], c.net, c.spellerNets)
	c.round = round
}

// gain returns the nats per board that the ranker saved in the last update, compared with the Kneser-Ney models alone.
// It is measured before the ranker learns from those boards.
func (c *rankerTask) gain() float64 {
	a, b := &c.halves[0], &c.halves[1]
	return (a.saved + b.saved) / float64(max(a.boards+b.boards, 1))
}
