package main

import (
	"math/rand/v2"
	"sort"
	"strings"

	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// drawByWeight draws n words from a list, in proportion to their weights. Words may repeat.
func drawByWeight(list *words.List, n int, rng *rand.Rand) []string {
	sums, total := make([]float64, list.Len()), 0.0
	for i := range sums {
		total += list.Weight(i)
		sums[i] = total
	}
	drawn := make([]string, n)
	for i := range drawn {
		drawn[i] = list.Alphabet().Spell(list.Word(sort.SearchFloat64s(sums, rng.Float64()*total)))
	}
	return drawn
}

// shuffled returns a list's words in a random order.
func shuffled(list *words.List, rng *rand.Rand) (all []string) {
	for _, i := range rng.Perm(list.Len()) {
		all = append(all, list.Alphabet().Spell(list.Word(i)))
	}
	return all
}

// wordShape is an empty board of one word. Most games are lost on short words, so those are favoured.
func wordShape(rng *rand.Rand) string { return strings.Repeat("_", 3+rng.IntN(4+rng.IntN(9))) }

// phraseShape is an empty board of a few words.
func phraseShape(rng *rand.Rand) string {
	blanks := make([]string, 2+rng.IntN(1+rng.IntN(5)))
	for i := range blanks {
		blanks[i] = strings.Repeat("_", 2+rng.IntN(8))
	}
	return strings.Join(blanks, " ")
}

// drawFromPrior draws about n secrets from the player's prior, for empty boards of random shapes.
func drawFromPrior(models *player.Models, kind prior.Kind, n int, shape func(*rand.Rand) string, rng *rand.Rand) (secrets []string) {
	const madeUp, perBoard = 400, 10
	for len(secrets) < n {
		board := lab.Must(game.NewBoard(models.List.Alphabet(), shape(rng), "", game.DefaultLives))
		belief := lab.Must(models.Ngram().Proposer.Propose(board, models.Priors.Resolve(kind), madeUp))
		scenarios := belief.Scenarios(belief.Size())
		for range perBoard {
			at, rest := 0, rng.Float64()
			for ; at < len(scenarios)-1 && rest > scenarios[at].Weight; at++ {
				rest -= scenarios[at].Weight
			}
			secrets = append(secrets, board.Fill([][]game.Letter{scenarios[at].Fill}))
		}
	}
	return secrets
}
