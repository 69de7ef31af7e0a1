package prior

import (
	"sync"

	"github.com/hangman/hangman/internal/language"
)

// Kind says what is known about the secret: whether it is listed, and how it was picked.
type Kind string

// The kinds of secret.
const (
	Any      Kind = "any"      // it may be listed or not
	Listed   Kind = "listed"   // it is listed, unless no listed word fits
	Unlisted Kind = "unlisted" // it is not listed, unless only listed words fit
	Tricky   Kind = "tricky"   // as Any, but picked for its rare letters
	Obscure  Kind = "obscure"  // as Any, but rare and everyday words are about as likely; no call can ask for it
)

// Resolver makes the priors of one language. It is safe for concurrent use.
type Resolver struct {
	language   *language.Language
	phrases    func() book // the list's own
	surprisals func() *surprisals
	meanTilt   func() float64
}

// NewResolver returns the resolver for a language.
func NewResolver(lang *language.Language) *Resolver {
	r := &Resolver{
		language:   lang,
		phrases:    sync.OnceValue(func() book { return newBook(lang.List.Alphabet(), lang.List.Phrases()) }),
		surprisals: sync.OnceValue(func() *surprisals { return newSurprisals(lang.List) }),
	}
	r.meanTilt = sync.OnceValue(func() float64 { return r.surprisals().meanTilt(lang.List, lang.Tricky.ListPower) })
	return r
}

// Resolve returns the prior of a kind of secret, with some sources added to the language's own.
func (r *Resolver) Resolve(kind Kind, added ...Weighted) *Prior {
	p := &Prior{Kind: kind, Language: r.language, added: added, listedOnly: kind == Listed, resolver: r}
	if kind == Unlisted {
		p.Language = r.language.ListOnly // the rest of the lexicon may well know the secret
	}
	alone, inPhrase := p.Language.Alone, p.Language.InPhrase
	if kind == Tricky || kind == Obscure {
		alone = p.Language.Tricky
	}
	if kind == Tricky {
		p.Tilt = r.surprisals().tilt
	}
	p.known = known{language: p.Language, mixtures: mixtures{Alone: alone, InPhrase: inPhrase}, noRareTokens: p.listedOnly}
	if kind == Unlisted {
		p.own = []Weighted{{unlisted{p.known}, Weights{Alone: 1, InPhrase: 1}}}
		return p
	}
	p.own = []Weighted{
		{p.known, Weights{Alone: 1, InPhrase: 1}}, // its mixtures hold the shares of the list, usage and picks
		{madeUp{known: p.known, lastResort: p.listedOnly}, Weights{Alone: alone.MadeUp, InPhrase: inPhrase.MadeUp}},
		{r.phrases(), Weights{Whole: inPhrase.List}},
	}
	return p
}

// Wider returns the prior to fall back on when every secret that p allows is ruled out. It allows any secret.
func (p *Prior) Wider() *Prior {
	wider := p.resolver.Resolve(Any, p.added...)
	wider.Kind = p.Kind
	return wider
}
