package propose

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/ensemble/internal/propose/lattice"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/spelling/candidate"
)

// A phrase has too many candidates to list. Its sample is the likeliest candidates, at their exact chances, and random
// draws for the rest.
const (
	likeliestPhrases = 16
	drawnPhrases     = 600
	// negligible is a chance too small for any draw to fall on it.
	negligible = 0.3 / drawnPhrases
)

// infer works out the sample of secrets from the lattice and the listed phrases, and all that follows from it.
func (b *Belief) infer() {
	// A secret comes either from the lattice or whole from a list, in proportion to their priors.
	latticeWeight := 0.0
	if b.lattice != nil {
		latticeWeight = math.Exp(max(b.lattice.Solve(), candidate.MinLogPrior))
		b.marginals = b.lattice.Marginals()
	}
	b.totalPrior = latticeWeight
	for _, phrase := range b.phrases {
		b.totalPrior += phrase.Weight
	}
	b.latticeShare = latticeWeight / b.totalPrior

	b.secrets = slices.DeleteFunc(b.sample(0), b.rulesOut)
	b.left = b.secrets.Normalise()
	b.weigh()
}

// sample returns weighted secrets, including excluded ones. The n likeliest are among them at their exact chances.
func (b *Belief) sample(n int) candidate.Set {
	var secrets secretSum
	for _, phrase := range b.phrases {
		phrase.Chance, phrase.Weight = phrase.Chance/b.totalPrior, phrase.Weight/b.totalPrior
		secrets.add(phrase)
	}
	switch {
	case b.lattice == nil:
	case b.IsPhrase():
		b.samplePaths(&secrets, n)
	default: // the paths through one slot are its words, and are few enough to list
		words := make(candidate.Set, len(b.slots[0].Words))
		for node, chance := range b.marginals[0] {
			words[node] = b.slots[0].weighed(node, b.latticeShare*chance)
		}
		if len(b.phrases) == 0 {
			return words
		}
		secrets.add(words...)
	}
	return secrets.Set
}

// samplePaths adds at least the n likeliest paths of the lattice, and random draws that share the remaining chance.
func (b *Belief) samplePaths(secrets *secretSum, n int) {
	n = max(n, likeliestPhrases)
	// Excluded secrets often hold nearly all the chance, and then no draw would fall on any other secret.
	if b.Exact || len(b.excluded) > 0 {
		n = max(n, prior.Enumerable) + len(b.excluded)
	}
	likeliest := b.lattice.Likeliest(n)
	var drawn []lattice.Path
	rest, kept := 1.0, 0.0
	for _, path := range likeliest {
		rest -= path.Chance
	}
	if rest >= negligible {
		drawn = b.lattice.Sample(drawnPhrases, rand.New(rand.NewPCG(uint64(b.Board.Guessed()), 0)))
		drawn = slices.DeleteFunc(drawn, func(path lattice.Path) bool {
			return slices.ContainsFunc(likeliest, func(known lattice.Path) bool { return slices.Equal(known.Nodes, path.Nodes) })
		})
	}

	exact := make(candidate.Set, len(likeliest))
	for i, path := range likeliest {
		exact[i] = b.secretOf(path)
		if !b.rulesOut(exact[i]) {
			kept += path.Chance
		}
	}
	for _, secret := range exact {
		if len(drawn) == 0 && !b.Exact && kept > 0 { // then the likeliest stand for the rest
			secret.Weight *= 1 + max(rest, 0)/kept
		}
		secrets.add(secret)
	}
	for _, path := range drawn {
		secret := b.secretOf(path)
		secret.Weight = b.latticeShare * rest / float64(len(drawn))
		if secrets.has(secret) {
			secret.Chance = 0 // it is counted already
		}
		secrets.add(secret)
	}
}

// secretOf returns the words of a path end to end, with the path's chance as both their chance and their weight.
func (b *Belief) secretOf(path lattice.Path) candidate.Word {
	chance := b.latticeShare * path.Chance
	secret := candidate.Word{Letters: make([]game.Letter, 0, len(b.pattern)), Chance: chance, Weight: chance, Listed: true}
	for at, s := range b.slots {
		word := &s.Words[path.Nodes[at]]
		secret.Letters = append(secret.Letters, word.Letters...)
		secret.Listed = secret.Listed && word.Listed
		secret.Rare = secret.Rare || word.Rare
	}
	return secret
}

// secretSum is a set that adds up the weights of a secret that comes more than once.
type secretSum struct {
	candidate.Set
	places map[string]int // by letters
}

func (s *secretSum) has(secret candidate.Word) bool {
	_, found := s.places[string(secret.Letters)]
	return found
}

func (s *secretSum) add(secrets ...candidate.Word) {
	if s.places == nil {
		s.places = map[string]int{}
	}
	for _, secret := range secrets {
		if at, found := s.places[string(secret.Letters)]; found {
			s.Set[at].Chance += secret.Chance
			s.Set[at].Weight += secret.Weight
		} else {
			s.places[string(secret.Letters)] = len(s.Set)
			s.Set = append(s.Set, secret)
		}
	}
}
