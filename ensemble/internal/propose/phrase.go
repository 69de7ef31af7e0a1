package propose

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/hangman/hangman/ensemble/internal/propose/lattice"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/wordmodel"
)

// The sample of a phrase is its likeliest secrets, at their exact chances, and draws for the rest.
const (
	exactPhrases = 16
	drawnPhrases = 600
	// negligible is a chance too small for any draw to fall on it.
	negligible = 0.3 / drawnPhrases
	// enumerable is how many secrets are all given their exact chances, where there are no more than that.
	enumerable = 160
	// slotsAtFullSize is the longest phrase whose every word gets a full sample of made-up words. Longer ones
	// share as many out, which bounds the work.
	slotsAtFullSize = 6
)

// phrase is a belief's slots, joined. A secret comes either from their lattice, or whole from a phrase book.
type phrase struct {
	slots   []*slot
	lattice *lattice.Lattice // nil if only whole phrases count
	// whole holds fills, as do all the candidates here. Its weights are priors.
	whole    wordmodel.Candidates
	excluded fillSet
	exact    int // how many secrets of the lattice get their exact chance
	seed     uint64

	// What infer found.
	latticeShare float64     // of the belief, before exclusions
	wholeScale   float64     // turns a whole phrase's prior into its share
	marginals    [][]float64 // within the lattice
}

func (p *Proposer) proposePhrase(b *Belief, slots []*slot, whole wholePhrases, prior Prior, size int) {
	ph := &phrase{slots: slots, excluded: excludedFills(b.Board), seed: uint64(b.Board.Guessed())}
	listed := slices.DeleteFunc(whole.listed, ph.rulesOut)
	ph.whole = append(listed, slices.DeleteFunc(whole.preferred, ph.rulesOut)...)
	b.phrase, b.slots, b.Exact = ph, slots, true
	b.pattern = slices.Repeat(game.Pattern{game.Blank}, b.Blanks())
	if prior.Kind != Listed || len(listed) == 0 {
		size = max(size*min(len(slots), slotsAtFullSize)/len(slots), min(size, fewestMadeUp))
		b.Exact = p.joinSlots(ph, prior, size)
		p.weighElisions(b.Board, slots)
	}
	b.secrets, b.Words = ph.infer()
}

// joinSlots builds the lattice, and reports whether every secret in it will get its exact chance.
func (p *Proposer) joinSlots(ph *phrase, prior Prior, size int) (complete bool) {
	nodes, secrets := make([][]lattice.Node, len(ph.slots)), 1.0
	complete = true
	for i, s := range ph.slots {
		p.fill(s, prior, size, len(ph.slots) > 1)
		nodes[i], secrets = s.nodes, secrets*float64(len(s.nodes))
		complete = complete && s.complete(prior, size, s.others)
	}
	ph.lattice = lattice.New(nodes)
	if p.speaksEnglish(prior) && len(ph.slots) > 1 {
		p.english.weighEnds(ph.slots)
		p.english.link(ph.lattice, ph.slots)
	}
	complete = complete && secrets <= enumerable
	ph.exact = exactPhrases
	// An excluded secret often had nearly all the chance, and then no draw falls on the others.
	if complete || len(ph.excluded) > 0 {
		ph.exact = enumerable
	}
	return complete
}

// infer returns the sample of whole secrets, and each slot's made-up words at their chances.
func (ph *phrase) infer() (secrets wordmodel.Candidates, madeUp []wordmodel.Candidates) {
	ph.shareOut()
	var sample *phraseSample
	if ph.lattice == nil {
		sample = ph.withWhole(nil)
	} else {
		ph.marginals = ph.lattice.Marginals()
		likeliest := ph.lattice.Likeliest(ph.exact)
		sample = ph.withWhole(likeliest)
		ph.draw(sample, likeliest)
		for at := range ph.slots {
			madeUp = append(madeUp, ph.madeUp(at))
		}
	}
	return wordmodel.Normalise(slices.DeleteFunc(sample.secrets, ph.rulesOut)), madeUp
}

func (ph *phrase) rulesOut(c wordmodel.Candidate) bool {
	return c.Weight == 0 || ph.excluded[string(c.Letters)]
}

// shareOut solves the lattice, and divides the belief between it and the whole phrases.
func (ph *phrase) shareOut() {
	wholeWeight, latticeWeight := 0.0, 0.0
	for _, c := range ph.whole {
		wholeWeight += c.Weight
	}
	if ph.lattice != nil {
		latticeWeight = math.Exp(max(ph.lattice.Solve(), wordmodel.MinLogPrior))
	}
	ph.wholeScale = 1 / (wholeWeight + latticeWeight)
	ph.latticeShare = latticeWeight * ph.wholeScale
}

// withWhole starts a sample with the whole phrases and some paths of the lattice, at their exact chances.
func (ph *phrase) withWhole(paths []lattice.Path) *phraseSample {
	sample := &phraseSample{places: map[string]int{}}
	for _, c := range ph.whole {
		c.Chance, c.Weight = c.Chance*ph.wholeScale, c.Weight*ph.wholeScale
		sample.add(c)
	}
	for _, path := range paths {
		c := ph.secret(path)
		c.Chance = ph.latticeShare * path.Chance
		c.Weight = c.Chance
		sample.add(c)
	}
	return sample
}

// draw adds sampled paths for the chance that the likeliest ones leave.
func (ph *phrase) draw(sample *phraseSample, likeliest []lattice.Path) {
	rest := 1.0
	for _, path := range likeliest {
		rest -= path.Chance
	}
	if rest < negligible {
		return
	}
	drawn := slices.DeleteFunc(ph.lattice.Sample(drawnPhrases, rand.New(rand.NewPCG(ph.seed, 0))), func(path lattice.Path) bool {
		return slices.ContainsFunc(likeliest, func(known lattice.Path) bool { return slices.Equal(known.Nodes, path.Nodes) })
	})
	for _, path := range drawn {
		c := ph.secret(path)
		c.Weight = ph.latticeShare * rest / float64(len(drawn))
		if _, repeat := sample.places[string(c.Letters)]; !repeat {
			c.Chance = ph.latticeShare * path.Chance
		}
		sample.add(c)
	}
}

// secret returns a path's fill, without weights.
func (ph *phrase) secret(path lattice.Path) wordmodel.Candidate {
	c := wordmodel.Candidate{Letters: make([]game.Letter, 0, 16), Listed: true}
	for at, s := range ph.slots {
		node := int(path.Nodes[at])
		c.Letters, c.Listed = appendFill(c.Letters, s.word(node), s.pattern), c.Listed && s.listed(node)
	}
	return c
}

// madeUp returns a slot's candidates from outside the usage layer, at their chances, for rescoring.
// The rescoring models know no apostrophes.
func (ph *phrase) madeUp(at int) (candidates wordmodel.Candidates) {
	s := ph.slots[at]
	for node := len(s.rows); node < len(s.nodes) && !s.joined; node++ {
		candidates = append(candidates, s.candidate(node, ph.latticeShare*ph.marginals[at][node]))
	}
	return candidates
}

// reweigh carries changes to the candidates that madeUp returned into the lattice.
func (ph *phrase) reweigh(madeUp []wordmodel.Candidates) {
	for at, candidates := range madeUp {
		s := ph.slots[at]
		for i, c := range candidates {
			node := len(s.rows) + i
			if before := ph.latticeShare * ph.marginals[at][node]; before > 0 {
				s.nodes[node].Emit *= c.Weight / before
			}
		}
	}
}

// phraseSample is secrets that are each there once.
type phraseSample struct {
	secrets wordmodel.Candidates
	places  map[string]int // by fill
}

func (s *phraseSample) add(c wordmodel.Candidate) {
	at, repeat := s.places[string(c.Letters)]
	if !repeat {
		s.places[string(c.Letters)] = len(s.secrets)
		s.secrets = append(s.secrets, c)
		return
	}
	s.secrets[at].Chance += c.Chance
	s.secrets[at].Weight += c.Weight
}
