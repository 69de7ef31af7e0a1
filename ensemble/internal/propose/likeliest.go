package propose

import (
	"cmp"
	"slices"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/ensemble/internal/propose/top"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/spelling/candidate"
)

// tiedWords limits how many extra words [Belief.breakTies] compares, of the words that tie for last place.
const tiedWords = 64

// Likeliest returns the n likeliest secrets.
func (b *Belief) Likeliest(n int) []game.Candidate {
	secrets := b.secrets
	if b.IsPhrase() && n > likeliestPhrases && len(b.excluded) == 0 {
		secrets = b.sample(n) // the belief's own sample has too few exact chances
	}
	best := likeliest(secrets, n)
	if !b.IsPhrase() {
		best = b.breakTies(best, secrets)
	}
	return b.spell(best, []rune(b.Board.Pattern()), b.pattern, len(b.secrets) == 1)
}

// TopChance returns the chance of the likeliest secret, as [Belief.Likeliest] gives it.
func (b *Belief) TopChance() float64 {
	return b.stated(likeliest(b.secrets, 1)[0].Chance, len(b.secrets) == 1)
}

// stated returns a secret's chance as it is shown: 1 only if the secret is certain.
func (b *Belief) stated(chance float64, alone bool) float64 {
	if b.Exact && alone {
		return 1
	}
	return min(chance, temper(chance, b.Exact, false))
}

// spell writes out candidates by filling the blanks of cells, the board's characters for the pattern. If alone is true,
// the belief has only one candidate for the pattern.
func (b *Belief) spell(candidates candidate.Set, cells []rune, pattern game.Pattern, alone bool) []game.Candidate {
	spelled := make([]game.Candidate, len(candidates))
	for i, c := range candidates {
		fill, text := prior.AppendFill(nil, c.Letters, pattern), slices.Clone(cells)
		for at, cell := range text {
			if cell == prior.BlankRune {
				text[at], fill = b.Board.Alphabet().Rune(fill[0]), fill[1:]
			}
		}
		spelled[i] = game.Candidate{Text: string(text), Chance: b.stated(c.Chance, alone), Listed: c.Listed && !c.Rare}
	}
	return spelled
}

// likeliest returns the n candidates of highest chance, best first.
func likeliest(candidates candidate.Set, n int) candidate.Set {
	places := top.New[int](n)
	for i := range candidates {
		places.Offer(i, candidates[i].Chance)
	}
	var best candidate.Set
	for _, i := range places.Best() {
		best = append(best, candidates[i])
	}
	return best
}

// breakTies reorders the best few candidates where their chances are equal: the word that the Kneser-Ney models score
// highest, which is spelled most like the rest of the list, comes first.
func (b *Belief) breakTies(best, candidates candidate.Set) candidate.Set {
	n := len(best)
	if n == 0 {
		return nil
	}
	last := best[len(best)-1].Chance
	best = slices.DeleteFunc(best, func(c candidate.Word) bool { return c.Chance == last })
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
			best[i].Score = b.spelling.Score(best[i].Letters)
		}
	}
	slices.SortStableFunc(best, func(x, y candidate.Word) int {
		return cmp.Or(cmp.Compare(y.Chance, x.Chance), cmp.Compare(y.Score, x.Score))
	})
	return best[:min(n, len(best))]
}

func tiesAt(sorted candidate.Set, i int) bool {
	return i > 0 && sorted[i-1].Chance == sorted[i].Chance || i+1 < len(sorted) && sorted[i+1].Chance == sorted[i].Chance
}

// Parts returns the n likeliest candidates for each unsolved word of a phrase. It leaves out their Fits.
func (b *Belief) Parts(n int) (parts []game.Part) {
	if !b.IsPhrase() {
		return nil
	}
	cells, offset := []rune(b.Board.Pattern()), 0
	for at, s := range b.slots {
		if s.Blanks() > 0 {
			candidates := b.wordsAt(at, offset, n)
			best := b.breakTies(likeliest(candidates, n), candidates)
			shown := cells[s.start:s.end]
			words := b.spell(best, shown, s.Pattern, len(candidates) == 1)
			parts = append(parts, game.Part{Pattern: string(shown), Start: s.start, Words: words})
		}
		offset += len(s.Pattern)
	}
	return parts
}

// wordsAt returns some words of a slot, including its n likeliest. The slot starts at the given offset in a secret. The
// lattice gives their exact chances, unless there are whole phrases or exclusions: then the chances are summed over the
// sample.
func (b *Belief) wordsAt(at, offset, n int) candidate.Set {
	s := b.slots[at]
	if len(b.phrases) == 0 && len(b.excluded) == 0 {
		nodes := top.New[int](n + 1) // the extra word shows whether the best is the only candidate
		for node, chance := range b.marginals[at] {
			nodes.Offer(node, chance*s.nodes[node].Own)
		}
		var words candidate.Set
		for _, node := range nodes.Best() {
			words = append(words, s.weighed(node, b.marginals[at][node]))
		}
		return words
	}
	listed := secretSet{}
	for _, word := range s.Words {
		listed[string(word.Letters)] = word.Listed && !word.Rare
	}
	var sums secretSum
	for _, secret := range b.secrets {
		word := secret.Letters[offset:][:len(s.Pattern)]
		sums.add(candidate.Word{Letters: word, Chance: secret.Weight, Listed: secret.Listed && !secret.Rare || listed[string(word)]})
	}
	return sums.Set
}
