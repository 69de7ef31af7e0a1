package propose

import (
	"cmp"
	"slices"

	"github.com/hangman/hangman/ensemble/internal/propose/top"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/wordmodel"
)

// tiedWords is how many more of the words that tie for the last place are compared.
const tiedWords = 64

// Likeliest returns the n likeliest secrets.
func (b *Belief) Likeliest(n int) []game.Candidate {
	var best wordmodel.Candidates
	if b.phrase == nil {
		best = b.likeliestWords(b.secrets, n)
	} else {
		best = likeliest(b.phrase.likeliest(b.secrets, n), n)
	}
	return b.spell(best, []rune(b.Board.Pattern()), b.pattern, len(b.secrets) == 1)
}

// spell writes candidates for a pattern into the cells that have its blanks. Alone says that there is no other.
func (b *Belief) spell(candidates wordmodel.Candidates, cells []rune, pattern game.Pattern, alone bool) []game.Candidate {
	spelled := make([]game.Candidate, len(candidates))
	for i, c := range candidates {
		fill, text := appendFill(nil, c.Letters, pattern), slices.Clone(cells)
		for at, cell := range text {
			if cell == blankRune {
				text[at], fill = b.Board.Alphabet().Rune(fill[0]), fill[1:]
			}
		}
		chance := min(c.Chance, temper(c.Chance, b.Exact, alone))
		if b.Exact && alone {
			chance = 1
		}
		spelled[i] = game.Candidate{Text: string(text), Chance: chance, Listed: c.Listed}
	}
	return spelled
}

// likeliest returns the n candidates of highest chance, best first.
func likeliest(candidates wordmodel.Candidates, n int) wordmodel.Candidates {
	places := top.New[int](n)
	for i := range candidates {
		places.Offer(i, candidates[i].Chance)
	}
	var best wordmodel.Candidates
	for _, i := range places.Best() {
		best = append(best, candidates[i])
	}
	return best
}

// likeliestWords is likeliest with ties broken by the Kneser-Ney models: of words that the list weighs
// the same, the one that is spelled most like the rest comes first.
func (b *Belief) likeliestWords(candidates wordmodel.Candidates, n int) wordmodel.Candidates {
	best := likeliest(candidates, n)
	if len(best) == 0 {
		return nil
	}
	last := best[len(best)-1].Chance
	best = slices.DeleteFunc(best, func(c wordmodel.Candidate) bool { return c.Chance == last })
	var tied []int
	for i := range candidates {
		if candidates[i].Chance == last {
			tied = append(tied, i)
		}
	}
	compared := min(len(tied), n+tiedWords)
	for i := range compared {
		best = append(best, candidates[tied[i*len(tied)/compared]])
	}
	for i := range best {
		if tiesAt(best, i) {
			best[i].Score = b.model.Spelling.Score(best[i].Letters)
		}
	}
	slices.SortStableFunc(best, func(x, y wordmodel.Candidate) int {
		return cmp.Or(cmp.Compare(y.Chance, x.Chance), cmp.Compare(y.Score, x.Score))
	})
	return best[:min(n, len(best))]
}

func tiesAt(sorted wordmodel.Candidates, i int) bool {
	return i > 0 && sorted[i-1].Chance == sorted[i].Chance || i+1 < len(sorted) && sorted[i+1].Chance == sorted[i].Chance
}

// likeliest returns secrets at their exact chances, among which are the n likeliest. The belief's sample has
// only a few of those.
func (ph *phrase) likeliest(sample wordmodel.Candidates, n int) wordmodel.Candidates {
	if ph.lattice == nil || n <= ph.exact {
		return sample
	}
	return ph.withWhole(ph.lattice.Likeliest(n)).secrets
}

// Parts returns the n likeliest candidates for each unsolved word of a phrase.
func (b *Belief) Parts(n int) (parts []game.Part) {
	if !b.IsPhrase() {
		return nil
	}
	cells, offset := []rune(b.Board.Pattern()), 0
	for at, s := range b.slots {
		blanks := countBlanks(s.pattern)
		if blanks == 0 {
			continue
		}
		candidates := b.wordsAt(at, offset, n)
		best := b.spell(b.likeliestWords(candidates, n), cells[s.start:s.end], s.pattern, len(candidates) == 1)
		parts = append(parts, game.Part{Pattern: string(cells[s.start:s.end]), Start: s.start, Words: best})
		offset += blanks
	}
	return parts
}

// wordsAt returns words of a slot, among them its n likeliest. The slot's first blank is at the given offset among the board's.
// The lattice knows their chances exactly. Where more than the lattice counts, they are summed over the sample.
func (b *Belief) wordsAt(at, offset, n int) wordmodel.Candidates {
	ph, s := b.phrase, b.slots[at]
	if len(ph.whole) == 0 && len(ph.excluded) == 0 {
		nodes := top.New[int](n + 1) // one more shows that the best is not alone
		for node, chance := range ph.marginals[at] {
			nodes.Offer(node, chance*s.nodes[node].Own)
		}
		var words wordmodel.Candidates
		for _, node := range nodes.Best() {
			words = append(words, s.candidate(node, ph.marginals[at][node]))
		}
		return words
	}
	listed := map[string]bool{}
	for node := range s.nodes {
		listed[string(s.word(node))] = s.listed(node)
	}
	sums := phraseSample{places: map[string]int{}}
	for _, secret := range b.secrets {
		word := withFill(s.pattern, secret.Letters[offset:])
		sums.add(wordmodel.Candidate{Letters: word, Chance: secret.Weight, Listed: secret.Listed || listed[string(word)]})
	}
	return sums.secrets
}

// withFill returns a pattern with the first letters of a fill in its blanks.
func withFill(pattern game.Pattern, fill []game.Letter) []game.Letter {
	word := slices.Clone(pattern)
	for i, shown := range word {
		if shown == game.Blank {
			word[i], fill = fill[0], fill[1:]
		}
	}
	return word
}
