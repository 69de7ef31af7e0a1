package cli

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/cmd/internal/match"
	"github.com/hangman/hangman/words"
)

// sampleOfEnglish returns some thousands of real words: unlike made-up ones, they cannot be foreseen.
func sampleOfEnglish(t *testing.T) []string {
	t.Helper()
	english, err := words.Builtin()
	require.NoError(t, err)
	all := spelled(english)
	slices.Sort(all)
	rand.New(rand.NewPCG(1, 0)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return slices.DeleteFunc(all, english.Offensive)[:3000]
}

func summaryOf(t *testing.T, args ...string) match.Summary {
	t.Helper()
	code, stdout, stderr := runCommand(t, "", append(args, "--json")...)
	require.Equal(t, exitOK, code, stderr)
	return decodeLines[match.Summary](t, stdout)[0]
}

func TestASolverThatReadTheSecretsHasNoRank(t *testing.T) {
	t.Setenv("HANGMAN_CACHE_DIR", "off")
	const stream = "hangman hint --stream --strategy ngram --train-set "
	sample, folder := sampleOfEnglish(t), t.TempDir()
	list, copied := writeList(t, sample), writeList(t, sample)
	log, short, page := filepath.Join(folder, "log"), filepath.Join(folder, "short"), filepath.Join(folder, "page")

	played := summaryOf(t, "eval", "--train-set", list, "--games", "60", "--strategy", "bigram", "--log", log, "--report", page,
		"--solver-timeout", "2m", "--solver", "cheat="+stream+copied, "--solver", "honest="+stream+"{train}")
	cheat, honest := played.Strategies[1], played.Strategies[2]
	require.NotNil(t, cheat.Unranked)
	assert.EqualValues(t, "read_the_secrets", cheat.Unranked.Code)
	assert.Greater(t, cheat.Wins, honest.Wins)
	assert.Nil(t, honest.Unranked)
	assert.False(t, honest.FairPlay.HasTooFewGames())
	assert.Equal(t, "honest", played.Winner)
	assert.Len(t, played.Pairs, 1)

	html, err := os.ReadFile(page)
	require.NoError(t, err)
	assert.Regexp(t, `class="verdict">honest is the winner.*\n<p class="unranked">cheat has no rank.*\{train\}`, string(html))
	assert.Regexp(t, `(?s)<strong>honest</strong>.*<strong>bigram</strong>.*<strong>cheat \(no rank\)</strong>`, string(html))

	_, text, _ := runCommand(t, "", "compare", log)
	assert.Contains(t, text, "\n  cheat (no rank) ")
	assert.Contains(t, text, "\n"+cheat.Unranked.Text+"\n\nhonest is the winner")

	// All its games count against it, though only five can be paired.
	summaryOf(t, "eval", "--train-set", list, "--games", "5", "--strategy", "em", "--log", short)
	assert.Equal(t, cheat.Unranked, summaryOf(t, "compare", log, short).Strategies[1].Unranked)
}

func TestOnlySecretsThatWereNotGivenCountAgainstASolver(t *testing.T) {
	t.Setenv("HANGMAN_CACHE_DIR", "off")
	sample := sampleOfEnglish(t)
	whole, train, test := writeList(t, sample), writeList(t, sample[40:]), writeList(t, sample[:40])
	reader := func(args ...string) match.Player {
		args = append(args, "--test-set", test, "--strategy", "none", "--solver-timeout", "2m",
			"--solver", "reader=hangman hint --stream --strategy ngram --secret listed --train-set "+test)
		return summaryOf(t, append([]string{"eval"}, args...)...).Strategies[0]
	}
	assert.NotNil(t, reader("--train-set", train).Unranked)
	assert.Zero(t, reader("--train-set", whole).FairPlay)
	assert.Zero(t, reader("--train-set", train, "--prefer", test).FairPlay)
}
