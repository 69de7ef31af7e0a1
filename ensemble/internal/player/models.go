package player

import (
	"sync"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/ensemble/internal/odds"
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/ensemble/internal/rescore"
	"github.com/hangman/hangman/ensemble/internal/search"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/plumbing/tablecache"
	"github.com/hangman/hangman/internal/spelling/relatives"
	"github.com/hangman/hangman/words"
)

// hybridEffort is how many times larger hybrid's samples are than ngram's. The networks judge only the likeliest few
// words, whatever the size, so a larger sample is hybrid's cheapest way to win more games.
const hybridEffort = 4.5

// ngramRefineBelow is ngram's [Player.RefineBelow]. It is lower than hybrid's, since ngram gains less from a larger
// sample and rescoring. It was set by hand, on the dev words.
const ngramRefineBelow = 0.97

// Models holds what players learn from one list. The players that it returns share its tables, each of which is built
// when it is first needed.
type Models struct {
	List      *words.List
	Language  *language.Language
	Priors    *prior.Resolver
	Relatives *relatives.Index
	proposer  func() *propose.Proposer
	traits    odds.ListTraits
	cacheDir  string
}

// NewModels returns the models of a list. Unless cacheDir is empty, their tables are kept there for next time.
func NewModels(list *words.List, cacheDir string) (*Models, error) {
	lang, err := language.Of(list)
	if err != nil {
		return nil, err
	}
	cache := tablecache.Dir(cacheDir)
	proposer := sync.OnceValue(func() *propose.Proposer { return propose.New(lang, cache) })
	return &Models{list, lang, prior.NewResolver(lang), relatives.New(list, cache), proposer, odds.TraitsOf(list), cacheDir}, nil
}

// Ngram returns the player that needs no network.
func (m *Models) Ngram() Player {
	return Player{
		Proposer:    m.proposer(),
		Scorer:      Loaded(rescore.ByAnalogy(m.Relatives)),
		Budget:      search.Budget,
		Effort:      1,
		RefineBelow: ngramRefineBelow,
		Outlook:     odds.Shipped().Outlook,
	}
}

// Hybrid returns the player that rescores with networks. Its scorer comes from [Models.NetworkScorer].
func (m *Models) Hybrid(scorer func() (rescore.Scorer, error)) Player {
	p := m.Ngram()
	p.Scorer, p.Effort, p.RefineBelow = scorer, hybridEffort, sureWin
	p.HasNetworks = true
	return p
}

// NetworkScorer returns the scorer that uses a checkpoint's ranker and speller or, if the checkpoint has no ranker, its
// speller with analogy.
func (m *Models) NetworkScorer(c *checkpoints.Checkpoint) (rescore.Scorer, error) {
	speller, err := neural.NewSpeller(c, m.List, m.cacheDir)
	if err != nil {
		return nil, err
	}
	if !neural.HasRanker(c) {
		return rescore.BySpeller(m.Relatives, speller), nil
	}
	ranker, err := neural.NewRanker(c, m.Relatives)
	if err != nil {
		return nil, err
	}
	return rescore.ByRanker(ranker, speller), nil
}

// Situation returns what the chance of winning depends on after a decision.
func (m *Models) Situation(d Decision) odds.Situation {
	return odds.Situation{Belief: d.Belief, Move: d.Move, Rescored: d.Rescored, ByNetworks: d.ByNetworks, List: m.traits}
}
