package ensemble

import (
	"github.com/hangman/hangman/ensemble/internal/rescore"
)

// newHybrid returns the ngram player with the networks added to its evidence.
func newHybrid(p *parts) (strategy, error) {
	speller, err := p.speller()
	if err != nil {
		return nil, err
	}
	scorer, err := rescore.BySpeller(p.rules(), speller)
	if err != nil {
		return nil, err
	}
	return p.newWordStrategy(scorer, "lstm"), nil
}
