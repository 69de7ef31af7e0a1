package ensemble

import (
	"github.com/hangman/hangman/ensemble/internal/rescore"
	"github.com/hangman/hangman/internal/network/neural"
)

// hybridEffort is how many times larger hybrid's samples are than ngram's. The networks take most of its time
// anyway, and they can only find a word that is in the sample.
const hybridEffort = 1.5

// newHybrid returns the ngram player with the networks added to its evidence.
func newHybrid(p *parts) (strategy, error) {
	scorer, err := p.networkScorer()
	if err != nil {
		return nil, err
	}
	s := p.newWordStrategy(scorer, "lstm")
	s.player.Effort = hybridEffort
	return s, nil
}

// networkScorer returns the checkpoint's ranker or, if it has none, its speller under fixed weights.
func (p *parts) networkScorer() (rescore.Scorer, error) {
	c, err := p.checkpoint()
	if err != nil {
		return nil, err
	}
	speller, err := p.speller()
	if err != nil {
		return nil, err
	}
	if !neural.HasRanker(c) {
		return rescore.BySpeller(p.rules(), speller)
	}
	ranker, err := p.ranker()
	if err != nil {
		return nil, err
	}
	return rescore.ByRanker(ranker, speller), nil
}
