package search

import (
	"context"
	"flag"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/lexicon/testlist"
	"github.com/hangman/hangman/words"
)

const wideLetters = "abcdefghijklmnopqrstuvwxyzабвгдежзийклмнопрстуфхцчшщъыьэюяαβγδεζ"

// listedProposer proposes listed secrets.
type listedProposer struct {
	*propose.Proposer
	prior *prior.Prior
}

func proposerOf(t *testing.T, list *words.List) listedProposer {
	lang, err := language.Of(list)
	require.NoError(t, err)
	return listedProposer{propose.New(lang, ""), prior.NewResolver(lang).Resolve(prior.Listed)}
}

// blankBelief returns the belief about an empty board of one word that is listed, or made up if none is.
func blankBelief(t require.TestingT, proposer listedProposer, alphabet game.Alphabet, blanks, lives int) *propose.Belief {
	board, err := game.NewBoard(alphabet, strings.Repeat("_", blanks), "", lives)
	require.NoError(t, err)
	b, err := proposer.Propose(board, proposer.prior, 400)
	require.NoError(t, err)
	return b
}

// TestNoBoardTakesMoreThanTheBudget looks for the costliest board over lives, lengths, alphabets and list sizes.
func TestNoBoardTakesMoreThanTheBudget(t *testing.T) {
	const budget = Budget / 20 // so that many boards reach it, and soon
	type setup struct {
		alphabet game.Alphabet
		proposer listedProposer
	}
	var setups []setup
	for _, letters := range []string{wideLetters[:26], wideLetters} {
		for _, size := range []int{30, 700, 20_000} {
			list := testlist.Random(t, letters, size)
			setups = append(setups, setup{list.Alphabet(), proposerOf(t, list)})
		}
	}
	_ = flag.Set("rapid.seed", "1")
	costliest := Work(0)
	rapid.Check(t, func(t *rapid.T) {
		s := setups[rapid.IntRange(0, len(setups)-1).Draw(t, "setup")]
		b := blankBelief(t, s.proposer, s.alphabet, rapid.IntRange(1, 12).Draw(t, "blanks"), rapid.IntRange(1, game.MaxLives).Draw(t, "lives"))
		move, err := Choose(context.Background(), b, AmongListed, budget)
		require.NoError(t, err)
		require.LessOrEqual(t, move.Work, budget)
		require.True(t, b.Board.Open().Has(move.Letter))
		costliest = max(costliest, move.Work)
	})
	assert.Greater(t, costliest, budget/2, "no board came near the budget, so it was not tested")
}

// singleLetters returns a belief whose full search would take minutes: 64 secrets that no guess tells apart.
func singleLetters(t *testing.T) *propose.Belief {
	alphabet, err := game.NewAlphabet(wideLetters)
	require.NoError(t, err)
	list, err := words.New(alphabet, strings.Split(wideLetters, ""))
	require.NoError(t, err)
	return blankBelief(t, proposerOf(t, list), alphabet, 1, 40)
}

func TestOverBudgetTheGreedyValueStands(t *testing.T) {
	move, err := Choose(t.Context(), singleLetters(t), AmongListed, Budget/20)
	require.NoError(t, err)
	assert.Greater(t, move.Work, Budget/40)
	assert.True(t, move.Sound)
	assert.InDelta(t, 40.0/64, move.Value, 1e-9)
}

// cancelledLater is a context that is cancelled once it has been asked a few times.
type cancelledLater struct {
	context.Context
	asked *int
}

func (c cancelledLater) Err() error {
	if *c.asked++; *c.asked > 3 {
		return context.Canceled
	}
	return nil
}

func TestCancellingStopsASearchUnderWay(t *testing.T) {
	asked := 0
	_, err := Choose(cancelledLater{t.Context(), &asked}, singleLetters(t), AmongListed, Budget)
	assert.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, 4, asked)
}
