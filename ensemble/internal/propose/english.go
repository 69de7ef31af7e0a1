package propose

import (
	"math"
	"slices"

	"github.com/hangman/hangman/ensemble/internal/propose/lattice"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/usage"
	"github.com/hangman/hangman/internal/wordmodel"
)

const (
	// plentyInPhrase is how many known words leave no need for made-up ones in a slot of a phrase.
	plentyInPhrase = 200
)

// english is the usage layer, with the priors that are made from it.
type english struct {
	*usage.English
	model                 *wordmodel.Model
	alone, tricky, phrase wordPrior
	opens, closes         *usage.Powers
	backOffs              *usage.Powers
}

func newEnglish(layer *usage.English, model *wordmodel.Model) *english {
	return &english{
		English:  layer,
		model:    model,
		alone:    newWordPrior(aloneMixture, layer, model.List, math.MaxInt),
		tricky:   newWordPrior(trickyMixture, layer, model.List, math.MaxInt),
		phrase:   newWordPrior(phraseMixture, layer, model.List, mostInPhrase),
		opens:    usage.PowersOfRatios(opensPower),
		closes:   usage.PowersOfRatios(closesPower),
		backOffs: usage.PowersOfRatios(1),
	}
}

// fill gives a slot the known words that fit it and, unless it must be listed, words made up or derived by rule.
func (e *english) fill(s *slot, kind Kind, size int, inPhrase bool) {
	p := &e.alone
	if inPhrase {
		p = &e.phrase
	} else if kind == Tricky {
		p = &e.tricky
	}
	e.know(s, p)
	if len(s.rows) > 0 && (kind == Listed || countBlanks(s.pattern) == 0) || inPhrase && len(s.rows) >= plentyInPhrase {
		return
	}
	if inPhrase && len(s.rows) > 0 {
		size = max(size/4, fewestMadeUp) // known words have nearly all the weight
	}
	if s.joined {
		s.merge(e.derive(s, p, size))
	}
	s.merge(e.makeUp(s.pattern, s.guessed, p.madeUp, size))
}

// know gives an empty slot the known words that fit it.
func (e *english) know(s *slot, p *wordPrior) {
	s.vocabulary = e.Vocabulary(len(s.pattern))
	s.rows = s.vocabulary.Matches(s.pattern, s.guessed.With(usage.Apostrophe), p.mostWords)
	s.truncated = len(s.rows) == p.mostWords
	s.nodes = make([]lattice.Node, len(s.rows))
	for i, row := range s.rows {
		s.nodes[i] = lattice.Node{Enter: p.chance(s.vocabulary.Entries[row], len(s.pattern)), Leave: 1, Emit: 1, Own: 1}
	}
}

// makeUp returns made-up words with their share of the prior. The models never saw an apostrophe, so they
// spell the word without it.
func (e *english) makeUp(pattern game.Pattern, guessed game.LetterSet, share float64, size int) wordmodel.Candidates {
	letters := slices.DeleteFunc(slices.Clone(pattern), func(l game.Letter) bool { return l == usage.Apostrophe })
	sample := e.model.Spelling.Sample(letters, guessed, size)
	lift := 0.0
	if len(sample) > 0 {
		lift = max(0, wordmodel.MinLogPrior-sample[0].Score)
	}
	if len(letters) < len(pattern) {
		share *= strayApostrophe
	}
	words := make(wordmodel.Candidates, len(sample))
	for i, w := range sample {
		chance := share * math.Exp(w.Score+lift)
		words[i] = wordmodel.Candidate{Letters: withApostrophes(w.Letters, pattern), Chance: chance, Weight: chance * w.Boost, Score: w.Score}
	}
	return words
}
