package match

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/simgames"
	"github.com/hangman/hangman/words"
)

func TestPValueIsTheBinomialTail(t *testing.T) {
	assert.InDelta(t, 56.0/1024, Evidence{Flawless: 8, Missed: 2}.pValue(), 1e-12)
	assert.InDelta(t, 1.0/8, Evidence{Flawless: 3}.pValue(), 1e-12)
	assert.InDelta(t, 1, Evidence{Missed: 100_000}.pValue(), 1e-12)
	assert.InDelta(t, 0.5013, Evidence{Flawless: 50_000, Missed: 50_000}.pValue(), 1e-4)
}

func TestWhoIsAccused(t *testing.T) {
	for evidence, accused := range map[Evidence]bool{
		{}:                                 false,
		{Flawless: 13}:                     false,
		{Flawless: 14}:                     true,
		{Flawless: 14, Missed: 1}:          false,
		{Flawless: 45, Missed: 5}:          true,
		{Flawless: 50_000, Missed: 50_000}: false,
	} {
		assert.Equal(t, accused, evidence.Accuses(), "%+v", evidence)
	}
	assert.True(t, Evidence{Flawless: 7}.Suspects())
	assert.False(t, Evidence{Flawless: 6}.Suspects())
	assert.True(t, Evidence{Missed: 13}.HasTooFewGames())
	assert.False(t, Evidence{Missed: 14}.HasTooFewGames())
}

// inOrder plays the first of its letters that is open.
type inOrder string

func (s inOrder) Guess(board game.Board) (game.Guess, error) {
	for _, r := range s {
		if letter, _ := board.Alphabet().Letter(r); board.Open().Has(letter) {
			return game.Guess{Letter: letter}, nil
		}
	}
	return game.Guess{}, assert.AnError
}

func TestFindings(t *testing.T) {
	train, err := words.New(game.English(), []string{"cat", "dog", "cape"})
	require.NoError(t, err)
	for name, c := range map[string]struct {
		solver, reference inOrder
		want              Finding
	}{
		"only the reference misses":            {"upc", "qupc", Flawless},
		"neither misses":                       {"upc", "cpu", ""},
		"the solver misses":                    {"upzc", "cpu", Missed},
		"both miss":                            {"upzc", "qupc", Missed},
		"a miss while a training word fits":    {"zupc", "qupc", Flawless},
		"a miss while an unplayed secret fits": {"uzpc", "qupc", Flawless},
		"a miss rules no word out":             {"ubzpc", "qupc", Flawless},
		"another word fits until the end":      {"cup", "qupc", ""},
	} {
		played, err := simgames.Play(t.Context(), c.solver, game.English(), []string{"cup"}, simgames.Options{Lives: 6})
		require.NoError(t, err)
		finding, err := newExaminer(train, []string{"cup", "cub"}, c.reference.Guess).examine(played[0])
		require.NoError(t, err)
		assert.Equal(t, c.want, finding, name)
	}
}

func TestAGivenLetterCanMiss(t *testing.T) {
	train, err := words.New(game.English(), []string{"dog"})
	require.NoError(t, err)
	played, err := simgames.Play(t.Context(), inOrder("u"), game.English(), []string{"cup"}, simgames.Options{Lives: 6, ShowEnds: true})
	require.NoError(t, err)
	finding, err := newExaminer(train, []string{"cup"}, inOrder("cu").Guess).examine(played[0])
	require.NoError(t, err)
	assert.Equal(t, Flawless, finding)
}
