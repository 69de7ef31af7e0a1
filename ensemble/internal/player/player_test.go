package player

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// With one life a is the likeliest hit on this list, but b wins more.
var tinyList = strings.Fields("acc add aee aff bgg hbh iib cgh dgh")

// winsAfter returns how many of the secrets are won by a guess and the best play after it, by trying everything.
func winsAfter(letter rune, secrets []string, open string, lives int) (wins int) {
	byBoard := map[string][]string{}
	for _, secret := range secrets {
		board := strings.Map(func(r rune) rune {
			if r != letter {
				return '_'
			}
			return r
		}, secret)
		byBoard[board] = append(byBoard[board], secret)
	}
	open = strings.ReplaceAll(open, string(letter), "")
	for board, group := range byBoard {
		if strings.ContainsRune(board, letter) {
			wins += mostWins(group, open, lives)
		} else {
			wins += mostWins(group, open, lives-1)
		}
	}
	return wins
}

func mostWins(secrets []string, open string, lives int) (most int) {
	if lives == 0 || len(secrets) == 1 {
		return min(lives, 1)
	}
	for _, letter := range open {
		if slices.ContainsFunc(secrets, func(s string) bool { return strings.ContainsRune(s, letter) }) {
			most = max(most, winsAfter(letter, secrets, open, lives))
		}
	}
	return most
}

func TestAmongListedWordsMovesAndChancesMatchBruteForce(t *testing.T) {
	const letters = "abcdefghi"
	list, err := words.New(game.English(), tinyList)
	require.NoError(t, err)
	models, err := NewModels(list, "")
	require.NoError(t, err)
	for lives := 1; lives <= 4; lives++ {
		board, err := game.NewBoard(list.Alphabet(), "___", "", lives)
		require.NoError(t, err)
		d, err := models.Ngram().Decide(t.Context(), board, models.Priors.Resolve(prior.Listed))
		require.NoError(t, err)
		best := mostWins(tinyList, letters, lives)
		assert.Equal(t, best, winsAfter(list.Alphabet().Rune(d.Letter), tinyList, letters, lives), "%d lives", lives)
		assert.InDelta(t, float64(best)/float64(len(tinyList)), models.Situation(d).Chance(), 1e-6, "%d lives", lives)
	}
}

func TestMoreIsAtStakeInAnEvenGame(t *testing.T) {
	list, err := words.New(game.English(), tinyList)
	require.NoError(t, err)
	models, err := NewModels(list, "")
	require.NoError(t, err)
	board, err := game.NewBoard(list.Alphabet(), "_____", "xyz", game.DefaultLives)
	require.NoError(t, err)
	pilot, err := models.Ngram().Proposer.Propose(board, models.Priors.Resolve(prior.Any), pilotSize)
	require.NoError(t, err)
	assert.Equal(t, closeSize, sampleSize(pilot, 0.5, 1))
	assert.InDelta(t, closeSize*math.Sqrt(4*0.9*0.1), sampleSize(pilot, 0.9, 1), 1)
	assert.Equal(t, pilotSize, sampleSize(pilot, 0.999, 1))
}
