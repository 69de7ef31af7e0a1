// Package propose is the player's first stage: it forms one belief about the whole secret.
//
// Each word of the board is a slot, so a single word is a phrase of one slot. A slot's candidates are the
// lexicon's words that fit it, preferred words, and words that the Kneser-Ney models make up. A lattice joins
// the slots, and the belief ends as a weighted sample of whole secrets.
package propose

import (
	"sync"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/plumbing/tablecache"
	"github.com/hangman/hangman/internal/spelling/kneserney"
)

// Proposer forms beliefs in one language. It is safe for concurrent use.
type Proposer struct {
	language   *language.Language
	spellers   spellers
	phrases    func() phraseBook
	surprisals func() *surprisals
}

// New returns the proposer of a language.
func New(lang *language.Language, cache tablecache.Dir) *Proposer {
	return &Proposer{
		language:   lang,
		spellers:   newSpellers(lang, cache),
		phrases:    sync.OnceValue(func() phraseBook { return newPhraseBook(lang.List.Alphabet(), lang.List.Phrases()) }),
		surprisals: sync.OnceValue(func() *surprisals { return newSurprisals(lang.List) }),
	}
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

// Prior is what is known about the secret before the board is seen.
type Prior struct {
	Kind   Kind
	Prefer []*Preference
}

// slotsAtFullSize is the longest phrase whose every word gets a full sample of made-up words. Longer ones
// share as many out, which bounds the work.
const slotsAtFullSize = 6

// Propose returns the belief about a board. Size is about how many words to make up for each of its words.
func (p *Proposer) Propose(board game.Board, prior Prior, size int) (*Belief, error) {
	if p.spellers.sketch != nil && prior.Kind != Unlisted {
		b, err := p.proposeOrRefill(board, prior, size, p.spellers.sketch)
		if err == nil && !b.restsOnMadeUp() {
			return b, nil
		}
	}
	return p.proposeOrRefill(board, prior, size, p.spellers.full())
}

// Enlarge returns a belief again, from a larger sample of the same spelling model.
func (p *Proposer) Enlarge(b *Belief, size int) (*Belief, error) {
	return p.proposeOrRefill(b.Board, b.Prior, size, b.spelling)
}

func (p *Proposer) proposeOrRefill(board game.Board, prior Prior, size int, spelling *kneserney.Model) (*Belief, error) {
	b := p.propose(board, prior, size, spelling)
	// Exclusions can leave nothing of this kind of secret, or nothing of a sample. A sample of the last size
	// holds every word of a board that the longest list of exclusions could use up.
	for _, refill := range []int{size, 4 * game.MaxExcluded} {
		if len(b.secrets) == 0 {
			b = p.propose(board, Prior{Any, prior.Prefer}, refill, spelling)
		}
	}
	if len(b.secrets) == 0 {
		return nil, game.ErrNothingFits
	}
	b.Prior = prior
	return b, nil
}

func (p *Proposer) propose(board game.Board, prior Prior, size int, spelling *kneserney.Model) *Belief {
	b := &Belief{Board: board, Prior: prior, Language: p.language, spelling: spelling, Exact: true, Sketched: spelling == p.spellers.sketch}
	if prior.Kind == Unlisted {
		b.Language = p.language.ListOnly // the rest of the lexicon may well know the secret
	}
	b.slots = cutSlots(board, b.Language)
	for _, s := range b.slots {
		b.pattern = append(b.pattern, s.pattern...)
	}
	b.excluded = excludedSecrets(board, b.pattern)
	if prior.Kind != Unlisted {
		b.addPhrases(p.phrases(), b.Language.InPhrase.List)
	}
	onlyPhrases := prior.Kind == Listed && len(b.phrases) > 0
	for _, preferred := range prior.Prefer {
		b.addPhrases(preferred.phrases, preferred.whole)
	}
	if !onlyPhrases {
		size = (size + len(b.excluded)) * min(len(b.slots), slotsAtFullSize) / len(b.slots)
		for _, s := range b.slots {
			p.fill(b, s, size)
		}
		b.joinSlots()
	}
	b.infer()
	return b
}
