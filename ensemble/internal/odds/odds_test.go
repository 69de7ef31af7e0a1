package odds

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/ensemble/internal/search"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/spelling/kneserney"
	"github.com/hangman/hangman/words"
)

// tinyList is in an alphabet of more letters than the smallest sample has words.
func tinyList(t *testing.T) *words.List {
	alphabet, err := game.NewAlphabet("a-zа-я")
	require.NoError(t, err)
	list, err := words.New(alphabet, strings.Fields("bat cat fat hat mat pat rat cab tab house"))
	require.NoError(t, err)
	return list
}

func sum(values []float64) (total float64) {
	for _, v := range values {
		total += v
	}
	return total
}

func situation(t *testing.T, list *words.List, kind prior.Kind, pattern string, lives int) Situation {
	lang, err := language.Of(list)
	require.NoError(t, err)
	board, err := game.NewBoard(list.Alphabet(), pattern, "", lives)
	require.NoError(t, err)
	b, err := propose.New(lang, "").Propose(board, prior.NewResolver(lang).Resolve(kind), 1)
	require.NoError(t, err)
	return Situation{Belief: b, Move: search.Move{Letter: b.Letters[0].Letter}, List: TraitsOf(list)}
}

func TestWithOneBlankTheChanceMatchesBruteForce(t *testing.T) {
	list := tinyList(t)
	spelling := kneserney.New(list, "")
	for kind, listedPrior := range map[prior.Kind]float64{prior.Any: 0.8, prior.Unlisted: 0, prior.Listed: 1} {
		var priors []float64
		for _, r := range strings.NewReplacer("a", "", "t", "").Replace(list.Alphabet().String()) {
			word := lexicon.Symbols(list.Alphabet(), string(r)+"at")
			prior := (1 - listedPrior) * math.Exp(spelling.Score(word))
			if list.Contains(word) {
				prior = listedPrior / float64(list.Len())
			}
			priors = append(priors, prior)
		}
		slices.Sort(priors)
		slices.Reverse(priors)
		for lives := 1; lives <= 10; lives++ {
			want := sum(priors[:lives]) / sum(priors)
			assert.InDelta(t, want, situation(t, list, kind, "_at", lives).Chance(), 1e-6, "kind %d, %d lives", kind, lives)
		}
	}
}

func TestAnEstimateKeepsWithinWhatTheRulesAllow(t *testing.T) {
	list := tinyList(t)
	for _, pattern := range []string{"___", "h__se", "_____", "_a_ h____", "________"} {
		for lives := 1; lives <= 3; lives++ {
			s := situation(t, list, prior.Any, pattern, lives)
			assert.GreaterOrEqual(t, s.Chance(), s.Belief.Likeliest(1)[0].Chance, "%s can be spelled out", pattern)
			assert.Less(t, s.Chance(), 1.0, pattern)
			if lives == 1 {
				assert.LessOrEqual(t, s.Chance(), s.Belief.Letters[0].Score, "on %s the next letter must hit", pattern)
			}
		}
	}
}
