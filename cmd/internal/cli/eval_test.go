package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/cmd/internal/match"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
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
	for _, entry := range decodeLines[match.Entry](t, string(log)) {
		g, err := game.New(game.English(), entry.Secret, 3)
		require.NoError(t, err)
		for _, move := range entry.Moves {
			require.NoError(t, writeJSON(&boards, map[string]string{"pattern": g.Board().Pattern(), "wrong": answer.Wrong(g.Board())}))
			logged = append(logged, move.Text)
			_, err := g.Guess(game.Letter(move.Text[0] - 'a'))
			require.NoError(t, err)
		}
		require.Error(t, g.Board().Over())
		if g.Won() {
			wins++
		}
	}
	summary := decodeLines[match.Summary](t, stdout)[0]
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

func TestCompareRepeatsEvalsFigures(t *testing.T) {
	all, logPath := madeUpWords(), filepath.Join(t.TempDir(), "log")
	code, stdout, stderr := runCommand(t, "", "eval", "--train-set", writeList(t, all[30:]), "--test-set", writeList(t, all[:30]),
		"--strategy", "bigram,ngram", "--json", "--log", logPath)
	require.Equal(t, exitOK, code, stderr)
	played := decodeLines[match.Summary](t, stdout)[0]
	code, stdout, stderr = runCommand(t, "", "compare", logPath, "--json")
	require.Equal(t, exitOK, code, stderr)
	compared := decodeLines[match.Summary](t, stdout)[0]

	played.Setup = nil
	for i := range played.Strategies {
		played.Strategies[i].CPUPerGame, played.Strategies[i].Source = nil, &match.Source{Log: logPath, SecretKind: "unlisted"}
	}
	assert.Equal(t, played, compared)
}

// A phrase of the list is another way for a solver to know a word.
func TestHeldOutWordsAreNotSeenThroughPhrases(t *testing.T) {
	list, err := words.New(game.English(), madeUpWords())
	require.NoError(t, err)
	train, heldOut := list.Split()
	var phrases []string
	for _, word := range spelled(heldOut) {
		phrases = append(phrases, word+" "+list.Alphabet().Spell(train.Word(0)))
	}
	games := func(entries []string) string {
		logPath := filepath.Join(t.TempDir(), "log")
		code, _, stderr := runCommand(t, "", "eval", "--train-set", writeList(t, entries), "--strategy", "ngram", "--secret", "any", "--log", logPath)
		require.Equal(t, exitOK, code, stderr)
		log, err := os.ReadFile(logPath)
		require.NoError(t, err)
		return string(log)
	}
	assert.Equal(t, games(madeUpWords()), games(append(madeUpWords(), phrases...)))
}

// spelled returns a list's words.
func spelled(list *words.List) []string {
	var all []string
	for i := range list.Len() {
		all = append(all, list.Alphabet().Spell(list.Word(i)))
	}
	return all
}
