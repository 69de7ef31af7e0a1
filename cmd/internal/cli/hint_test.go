package cli

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/cmd/internal/service"
	"github.com/hangman/hangman/game"
)

func protect(args string) (string, error) {
	hint, rest, _ := newRootCommand(&app{}).Find(strings.Fields("hint " + args))
	protected, err := protectPattern(hint, rest)
	return strings.Join(protected, " "), err
}

func TestPatternsAreKeptFromTheFlagParser(t *testing.T) {
	for args, want := range map[string]string{
		"-pp-e --wrong xz":       "--wrong xz -- -pp-e",
		"--json ----- --seed=3":  "--json --seed=3 -- -----",
		"--ing --train_set -":    "--train_set - -- --ing",
		"-at":                    "-- -at",
		"- p p - e":              "-- - p p - e",
		"--- -r--- --":           "-- --- -r--- --",
		"--":                     "-- --",
		"-- --wrong e":           "--wrong e -- --",
		"--top 3 -- -pp-e":       "--top 3 -- -pp-e",
		"-- -pp-e --wrong xz":    "--wrong xz -- -pp-e",
		"--threads -1 ___":       "--threads -1 -- ___",
		"--stream --strategy em": "--stream --strategy em --",
	} {
		got, err := protect(args)
		assert.NoError(t, err, args)
		assert.Equal(t, want, got, args)
	}
}

func TestSlipsAreNotReadAsPatterns(t *testing.T) {
	for args, want := range map[string]string{
		"_pp_e --jsn":              "unknown flag: --jsn",
		"-pp-e -w xz":              "unknown flag: -w",
		"___ --json --trian-set x": "unknown flag: --trian-set",
		"--wrng=xz":                "unknown flag: --wrng=xz",
		"_pp_e --wrong":            "needs an argument: --wrong",
		"_pp_e --wrong --json":     "needs an argument: --wrong",
		"_pp_e --wrong x z":        `"z" stands apart`,
	} {
		_, err := protect(args)
		assert.ErrorContains(t, err, want, args)
	}
}

func TestStreamSkipsAnOverlongLine(t *testing.T) {
	in := "first\n" + `{"id": 7, "pattern": "` + strings.Repeat("x", 3*service.MaxRequestBytes) + "\nlast, with no newline"
	var out bytes.Buffer
	require.NoError(t, answerLines(strings.NewReader(in), &out, func(line []byte) service.Reply {
		return service.Refuse(service.StatusBadRequest, line, errors.New(string(line)))
	}))
	assert.Equal(t, `{"error":"first\n","code":"internal_error"}
{"id":7,"error":"the line is longer than the limit of 64 KiB","code":"request_too_large","args":{"kib":"64"}}
{"error":"last, with no newline","code":"internal_error"}
`, out.String())
}

func TestHintText(t *testing.T) {
	hint := answer.Answer{
		Letter: "l", WinChance: new(0.9), Board: answer.Board{Pattern: "_pp_e", Wrong: "xz", LivesLeft: 4},
		Letters: []answer.Letter{{Letter: "a", Chance: new(0.75)}, {Letter: "l", Chance: new(0.5)}},
		Guess:   game.Guess{Stage: "ngram", Words: []game.Candidate{{Text: "apple", Chance: 0.5, Listed: true}, {Text: "uppie", Chance: 0.001}}},
	}
	assert.Equal(t, `Board: _ p p _ e
Wrong: xz   Lives left: 4

Guess: l   (stage: ngram)
Chance of winning: 90%

Best letters (chance of being in the secret)
  a  ██████████████████······   75%
  l  ████████████············   50%  best when looking ahead

Likeliest words
  apple   50%  listed
  uppie   <1%  made up
`, hintText(hint, false))
	assert.Contains(t, hintText(hint, true), "Guess: \x1b[1;32ml\x1b[0m")
}

func TestHintTextOfAPhrase(t *testing.T) {
	hint := answer.Answer{
		Letter:  "x",
		Board:   answer.Board{Pattern: "r_d fo__", LivesLeft: 5, Rules: game.Rules{Given: "r", WrongWords: []string{"red fort"}}},
		Letters: []answer.Letter{{Letter: "x", Chance: new(0.75)}},
		Guess: game.Guess{Solution: "red foxy", Assumes: "a phrase", Parts: []game.Part{
			{Pattern: "r_d", Words: []game.Candidate{{Text: "red", Chance: 1, Listed: true}}},
			{Pattern: "fo__", Words: []game.Candidate{{Text: "foxy", Chance: 0.75, Listed: true}, {Text: "foxa", Chance: 0.25}}},
		}},
	}
	text := hintText(hint, false)
	assert.Contains(t, text, "Lives left: 5\nGiven: r\nWrong words: red fort\n\n")
	assert.Contains(t, text, "Or solve it: red foxy\nAssumes: a phrase\n")
	assert.Contains(t, text, "Word by word\n  r_d   red 100%\n  fo__  foxy 75%, foxa 25% (made up)\n")
}
