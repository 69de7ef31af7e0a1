package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/cmd/internal/gamelog"
	"github.com/hangman/hangman/cmd/internal/report"
	"github.com/hangman/hangman/game"
)

func decodeLines[T any](t *testing.T, lines string) []T {
	t.Helper()
	var values []T
	for line := range strings.Lines(lines) {
		var value T
		require.NoError(t, json.Unmarshal([]byte(line), &value))
		values = append(values, value)
	}
	return values
}

// The stream never sees a secret, so agreeing with it shows that eval leaks none and counts honestly.
func TestEvalPlaysAsTheStreamDoes(t *testing.T) {
	all := madeUpWords()
	shared := []string{"--train-set", writeList(t, all[20:]), "--strategy", "ngram", "--secret", "unlisted", "--lives", "3"}
	logPath := filepath.Join(t.TempDir(), "log")
	secrets := writeList(t, append(all[:20:20], "yo-yo", "big zebra"))
	code, stdout, stderr := runCommand(t, "", append([]string{"eval", "--json", "--log", logPath, "--test-set", secrets}, shared...)...)
	require.Equal(t, exitOK, code, stderr)
	log, err := os.ReadFile(logPath)
	require.NoError(t, err)

	var boards strings.Builder
	var logged []string
	wins := 0
	for _, entry := range decodeLines[gamelog.Entry](t, string(log)) {
		g, err := game.New(game.English(), entry.Secret, 3)
		require.NoError(t, err)
		for _, move := range entry.Moves {
			require.NoError(t, writeJSON(&boards, answer.Request{Pattern: g.Board().Pattern(), Wrong: answer.Wrong(g.Board())}))
			logged = append(logged, move.Letter)
			_, err := g.Guess(game.Letter(move.Letter[0] - 'a'))
			require.NoError(t, err)
		}
		require.Error(t, g.Board().Over())
		if g.Won() {
			wins++
		}
	}
	summary := decodeLines[report.Summary](t, stdout)[0]
	assert.Equal(t, 22, summary.Games)
	assert.Equal(t, wins, summary.Strategies[0].Wins)

	code, stdout, stderr = runCommand(t, boards.String(), append([]string{"hint", "--stream"}, shared...)...)
	require.Equal(t, exitOK, code, stderr)
	var streamed []string
	for _, hint := range decodeLines[answer.Answer](t, stdout) {
		streamed = append(streamed, hint.Letter)
	}
	assert.Equal(t, logged, streamed)
}

func TestSampleIgnoresOrderAndGrowsByAppending(t *testing.T) {
	reversed := madeUpWords()
	slices.Reverse(reversed)
	assert.Equal(t, sample(madeUpWords(), 50, 1)[:10], sample(reversed, 10, 1))
	assert.ElementsMatch(t, madeUpWords(), sample(madeUpWords(), 1000, 1))
}
