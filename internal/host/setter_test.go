package host

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
	"github.com/hangman/hangman/words/lang/de"
)

// inOrder guesses a, b, c and so on, each with half the chance of the one before.
func inOrder(_ context.Context, board game.Board) (game.Guess, error) {
	scores := make([]float64, board.Alphabet().Len())
	for i := range scores {
		scores[i] = 1 / float64(int(2)<<i)
	}
	letters := game.Rank(scores, board.Open())
	return game.Guess{
		Letter: letters[0].Letter, Letters: letters, Chances: true,
		Words: []game.Candidate{{Text: "cab", Chance: 0.3}},
	}, nil
}

func setterOf(t *testing.T, entries string) *Setter {
	t.Helper()
	list, err := words.Read(strings.NewReader(entries), "list", words.Options{Alphabet: game.English()})
	require.NoError(t, err)
	s, err := New(list)
	require.NoError(t, err)
	return s
}

func secretsOf(s *Setter) []string {
	var texts []string
	for _, w := range s.secrets {
		texts = append(texts, w.text)
	}
	return texts
}

func TestEnglishSecretsAreEverydayThings(t *testing.T) {
	list, err := words.Builtin()
	require.NoError(t, err)
	s, err := New(list)
	require.NoError(t, err)
	secrets := secretsOf(s)
	assert.Greater(t, len(secrets), 500)
	assert.Subset(t, secrets, []string{"kettle", "squirrel", "biscuit", "bicycle"})
	for _, unfair := range []string{"of", "birds", "starving", "safest", "palaver", "elizabethtown", "concurrently", "racist", "slave", "rifle"} {
		assert.False(t, slices.Contains(secrets, unfair), unfair)
	}
	assert.False(t, slices.ContainsFunc(secrets, list.Offensive))
}

func TestAnotherLanguagesSecretsAreEverydayThingsToo(t *testing.T) {
	list, err := de.List()
	require.NoError(t, err)
	s, err := New(list)
	require.NoError(t, err)
	secrets := secretsOf(s)
	assert.Subset(t, secrets, []string{"gepäck", "trompete"})
	for _, name := range []string{"microsoft", "jenny", "london", "folter", "sächsischen"} {
		assert.False(t, slices.Contains(secrets, name), name)
	}
}

func TestAShortListKeepsEveryEntryWhole(t *testing.T) {
	s := setterOf(t, "ox\ncat\ncats\nred fox\n")
	assert.ElementsMatch(t, []string{"ox", "cat", "cats", "red fox"}, secretsOf(s))
}

func TestADictionarysPossessivesAreNotSecrets(t *testing.T) {
	var entries strings.Builder
	for i := range enoughWords {
		fmt.Fprintf(&entries, "%[1]c%[2]cora\n%[1]c%[2]cora's\n", 'a'+i/10, 'a'+i%10)
	}
	secrets := secretsOf(setterOf(t, entries.String()))
	assert.Len(t, secrets, enoughWords)
	assert.NotContains(t, strings.Join(secrets, " "), "'")
}

func TestPickGoesByWhatTheSolverMisses(t *testing.T) {
	// They cost inOrder 0, 2 and 6 misses. Doubling them makes a pick consider three.
	s := setterOf(t, "a\ncc\nzzz\n")
	s.secrets = slices.Repeat(s.secrets, 2)
	for difficulty, want := range map[Difficulty]string{Easy: "a", Normal: "cc", Hard: "zzz"} {
		tried := 0
		for seed := range uint64(20) {
			if slices.Contains(s.shortlist(difficulty, seed), want) {
				got, err := s.Pick(t.Context(), inOrder, difficulty, seed)
				require.NoError(t, err)
				assert.Equal(t, want, got)
				tried++
			}
		}
		assert.Positive(t, tried)
	}
}

func TestPickIsBoundedRepeatableAndCancellable(t *testing.T) {
	list, err := words.Builtin()
	require.NoError(t, err)
	s, err := New(list)
	require.NoError(t, err)
	games := 0
	counting := func(ctx context.Context, board game.Board) (game.Guess, error) {
		if board.Guessed() == 0 {
			games++
		}
		return inOrder(ctx, board)
	}
	first, err := s.Pick(t.Context(), counting, Easy, 1) // nothing is easy for this solver
	require.NoError(t, err)
	assert.Equal(t, maxTrials, games)
	again, _ := s.Pick(t.Context(), inOrder, Easy, 1)
	other, _ := s.Pick(t.Context(), inOrder, Easy, 2)
	assert.Equal(t, first, again)
	assert.NotEqual(t, first, other)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = s.Pick(ctx, inOrder, Easy, 1)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestEstimateCountsMissesAmongRhymes(t *testing.T) {
	known := setterOf(t, "bat\ncat\nhat\nmat\n").known[3]
	assert.Equal(t, 0, estimateMisses(known[0], known))
	assert.Equal(t, 3, estimateMisses(known[3], known))
}

func TestParseDifficulty(t *testing.T) {
	for name, want := range map[string]Difficulty{"": Normal, "easy": Easy, "hard": Hard} {
		got, err := ParseDifficulty(name)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	_, err := ParseDifficulty("evil")
	assert.ErrorContains(t, err, `not "evil"`)
}
