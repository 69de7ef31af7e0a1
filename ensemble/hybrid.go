package ensemble

import (
	"github.com/hangman/hangman/ensemble/internal/rescore"
	"github.com/hangman/hangman/internal/neural"
)

// newHybrid returns the ngram player with the networks added to its evidence.
func newHybrid(p *parts) (strategy, error) {
	scorer, err := p.networkScorer()
	if err != nil {
		return nil, err
	}
	return p.newWordStrategy(scorer, "lstm"), nil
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
