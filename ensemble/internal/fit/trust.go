package main

import (
	"log"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/meaning"
)

// misleading is how often a category or a clue is taken to have nothing to do with the secret, beyond what the games
// show. It was set by hand: a higher share costs a few wins when the text is right, and saves more wins when it is
// wrong.
const misleading = 0.1

// fewestPhrases is the smallest sample that the trust in phrases is fitted on. A basis with fewer phrases borrows the
// phrases of the categories that name a collection.
const fewestPhrases = 30

// explanation is a secret's chance under each of some sources. The first source is the language's own prior.
type explanation struct {
	chances []float64
	weight  float64
}

// explanations holds an explanation for each secret whose category or clue was read on one [meaning.Basis].
type explanations struct{ words, phrases, inPhrases []explanation }

// fitTrust finds how often each source explains a secret. Few real categories name no collection, so each category that
// names a collection is also read as if it named none, at a tenth of its weight.
func fitTrust(groups []*secretGroup, fitted *meaning.Fitted) map[meaning.Basis]meaning.Trust {
	all := map[meaning.Basis]*explanations{}
	add := func(t *secretGroup, told meaning.Told, weight float64) {
		reading := t.Meanings().Read(told, fitted)
		if reading.Secrets == nil {
			return
		}
		if all[reading.Basis] == nil {
			all[reading.Basis] = new(explanations)
		}
		all[reading.Basis].add(t, prior.NewLikely(t.List.Alphabet(), reading.Secrets), weight)
	}
	for _, t := range groups {
		add(t, t.texts(), t.weight())
		if t.Clue == "" && namedTexts(t).Category != nil {
			add(t, unnamedTexts(t), t.weight()/10)
		}
	}
	trusts := map[meaning.Basis]meaning.Trust{}
	for _, basis := range []meaning.Basis{meaning.Basis(game.Named), meaning.Basis(game.PartlyNamed), meaning.Basis(game.Related), meaning.OnClue} {
		e := all[basis]
		if e == nil {
			log.Fatalf("no game is read on the basis %q", basis)
		}
		if named := all[meaning.Basis(game.Named)]; len(e.phrases) < fewestPhrases {
			e.phrases, e.inPhrases = named.phrases, named.inPhrases
		}
		words := oddsOf(e.words, 4)
		trusts[basis] = meaning.Trust{Word: words[1], Joined: words[2], Part: words[3], Phrase: oddsOf(e.phrases, 2)[1], InPhrase: oddsOf(e.inPhrases, 2)[1]}
		log.Printf("%s: %d words and %d phrases: %+v", basis, len(e.words), len(e.phrases), trusts[basis])
	}
	return trusts
}

func (e *explanations) add(t *secretGroup, likely prior.Likely, weight float64) {
	for _, secret := range t.secrets {
		text := prior.ReadText(t.List.Alphabet(), secret)
		chance := func(source prior.Source, text prior.Text) float64 { return prior.Chance(source, text, t.spelling) }
		atLarge := func(mixture *language.Prior, word prior.Text) float64 {
			return chance(t.known[mixture], word) + mixture.MadeUp*chance(prior.MadeUp(t.Language), word)
		}
		if len(text.Shape) == 1 {
			chances := []float64{atLarge(t.Alone, text), chance(likely.Words, text), chance(likely.Joined, text), chance(likely.Parts, text)}
			e.words = append(e.words, explanation{chances, weight})
			continue
		}
		whole, wordByWord := chance(likely.Phrases, text), 1.0
		for word := range text.Words() {
			wordByWord *= atLarge(t.InPhrase, word)
			if whole == 0 {
				e.inPhrases = append(e.inPhrases, explanation{[]float64{atLarge(t.InPhrase, word), chance(likely.Words, word) + chance(likely.Parts, word)}, weight})
			}
		}
		e.phrases = append(e.phrases, explanation{[]float64{wordByWord, whole}, weight})
	}
}

// oddsOf returns each source's share over that of the first, by expectation-maximisation. Every source starts with
// half a secret, so that a small sample leaves none at 0.
func oddsOf(sample []explanation, sources int) []float64 {
	const rounds, start = 200, 0.5
	shares := slices.Repeat([]float64{1}, sources)
	for range rounds {
		explained := slices.Repeat([]float64{start}, sources)
		for _, e := range sample {
			total := floats.Dot(shares, e.chances)
			for source, chance := range e.chances {
				explained[source] += e.weight * shares[source] * chance / max(total, math.SmallestNonzeroFloat64)
			}
		}
		floats.ScaleTo(shares, 1/floats.Sum(explained), explained)
	}
	atLarge := shares[0] + misleading/(1-misleading)
	for source, share := range shares {
		shares[source] = math.Round(1000*share/atLarge) / 1000
	}
	return shares
}
