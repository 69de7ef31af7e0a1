// Package propose is the player's first stage: it forms one belief about the whole secret.
//
// Each word of the board is a slot. Its candidates are listed words and made-up ones, and layers over
// the list add to them and reweigh them: English usage, preferred words, a tricky setter. The slots of
// a phrase are joined in a lattice. Either way the belief ends as a weighted sample of whole secrets.
package propose

import (
	"sync"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/usage"
	"github.com/hangman/hangman/internal/wordmodel"
)

// Proposer forms beliefs from one word list. It is safe for concurrent use.
type Proposer struct {
	model      *wordmodel.Model
	english    *english // nil without the usage layer
	phrases    func() phraseBook
	surprisals func() *surprisals
}

// New returns a proposer. The usage layer may be nil.
func New(model *wordmodel.Model, layer *usage.English) *Proposer {
	p := &Proposer{
		model:      model,
		phrases:    sync.OnceValue(func() phraseBook { return newPhraseBook(model.List) }),
		surprisals: sync.OnceValue(func() *surprisals { return newSurprisals(model.List) }),
	}
	if layer != nil {
		p.english = newEnglish(layer, model)
	}
	return p
}

// Kind says how the secret stands to the list.
type Kind int

// The kinds of secret.
const (
	Any      Kind = iota // it may be listed or not
	Listed               // it is listed
	Unlisted             // it is not listed
	Tricky               // as Any, but picked for its rare letters
)

// listedChance is the prior chance of a listed word under each kind of secret, without the usage layer.
var listedChance = [...]float64{Any: 0.8, Listed: 1, Unlisted: 0, Tricky: 0.8}

// Prior is what is known about the secret before the board is seen.
type Prior struct {
	Kind   Kind
	Prefer *Preference // or nil
}

// Propose returns the belief about a board. Size is about how many words to make up for each of its words.
func (p *Proposer) Propose(board game.Board, prior Prior, size int) (*Belief, error) {
	b := p.propose(board, prior, size)
	if len(b.secrets) == 0 {
		// The excluded secrets were all that this kind allows, or all of a small sample.
		b = p.propose(board, Prior{Any, prior.Prefer}, size+len(board.Excluded()))
	}
	if len(b.secrets) == 0 {
		return nil, game.ErrNothingFits
	}
	return b, nil
}

func (p *Proposer) propose(board game.Board, prior Prior, size int) *Belief {
	slots := cutSlots(board, p.speaksEnglish(prior))
	whole := p.wholePhrases(board, prior)
	b := &Belief{Board: board, model: p.model, Usage: p.speaksEnglish(prior)}
	if len(slots) == 1 && len(whole.listed)+len(whole.preferred) == 0 {
		p.proposeWord(b, slots[0], prior, size)
	} else {
		p.proposePhrase(b, slots, whole, prior, size)
	}
	b.weigh()
	return b
}

// speaksEnglish reports whether the usage layer applies. It holds the listed words, so not to an unlisted secret.
func (p *Proposer) speaksEnglish(prior Prior) bool { return p.english != nil && prior.Kind != Unlisted }

func (p *Proposer) proposeWord(b *Belief, s *slot, prior Prior, size int) {
	if !b.Usage && prior.Prefer == nil && prior.Kind != Tricky {
		b.secrets = p.model.Candidates(s.query(prior, size))
	} else {
		p.fill(s, prior, size, false)
		b.secrets = s.candidates()
	}
	b.pattern, b.slots = s.pattern, []*slot{s}
	b.secrets = without(b.secrets, b.pattern, excludedFills(b.Board))
	b.Exact = s.complete(prior, size, b.secrets)
	if !s.joined {
		b.Words = []wordmodel.Candidates{b.secrets}
	}
}

// fill gives a slot its candidates, from the list and from each layer over it.
func (p *Proposer) fill(s *slot, prior Prior, size int, inPhrase bool) {
	if p.speaksEnglish(prior) {
		p.english.fill(s, prior.Kind, size, inPhrase)
	} else {
		words := p.model.Unnormalised(s.query(prior, size))
		if inPhrase && len(words) > mostInPhrase {
			words, s.truncated = thin(words, mostInPhrase), true
		}
		s.merge(words)
	}
	if prior.Prefer != nil && !s.joined {
		s.merge(prior.Prefer.words(s.pattern, s.guessed))
	}
	if prior.Kind == Listed {
		s.keepListed()
	}
	if prior.Kind == Tricky {
		p.surprisals().tilt(s)
	}
}

// thin resamples words whose weights are priors, and keeps the sum of those.
func thin(words wordmodel.Candidates, size int) wordmodel.Candidates {
	total := 0.0
	for i := range words {
		total += words[i].Weight
	}
	sample := wordmodel.Normalise(words).Thin(size)
	wordmodel.Scale(sample, total)
	return sample
}

// wholePhrases are the list's own phrases that fit a board, and the preferred ones. Each is its blanks'
// letters, with its prior.
type wholePhrases struct{ listed, preferred wordmodel.Candidates }

func (p *Proposer) wholePhrases(board game.Board, prior Prior) (whole wholePhrases) {
	whole.listed = p.phrases().matches(board, listedChance[prior.Kind])
	if prior.Prefer != nil {
		whole.preferred = prior.Prefer.phrases.matches(board, preferredOdds)
	}
	return whole
}
