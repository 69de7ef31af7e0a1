package service

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/words"
)

func TestPlayRefereesWithoutASolver(t *testing.T) {
	config := fakeConfig(fakeSolver{})
	config.Load = func(context.Context, string, game.Alphabet, string) (Solver, error) { panic("a solver was loaded") }
	s := New(config)
	got := ask[Played](t, s, RoutePlay, `{"secret_word": "Bär", "lang": "de", "alphabet": "a-z", "lives": 2, "guesses": ["E", "e", "<b>hi", "x", "BÄR", "z"]}`)
	var outcomes []host.Outcome
	for _, move := range got.Guesses {
		outcomes = append(outcomes, move.Outcome)
	}
	assert.Equal(t, []host.Outcome{host.Hit, host.Repeat, host.Ignored, host.Miss, host.RightWord, host.TooLate}, outcomes)
	got.Guesses = nil
	counted := []Step{{text: "e"}, {text: "x"}, {text: "baer"}}
	assert.Equal(t, Played{Board: answer.Board{Pattern: "baer", Wrong: "x", LivesLeft: 1}, Over: true, Won: true, Spelling: "Bär", Chat: []host.Move{}, Counted: counted}, got)

	assert.NotContains(t, string(s.Call(t.Context(), RoutePlay, []byte(`{"secret_word": "otter", "guesses": ["o"]}`)).JSON), "otter")
	assert.Equal(t, "secret_word", refusal(t, s, RoutePlay, `{"secret_word": "жук"}`).Field)
	assert.Equal(t, "guesses", refusal(t, s, RoutePlay, `{"secret_word": "ox", "guesses": [`+strings.Repeat(`"a",`, maxGuesses)+`"a"]}`).Field)
}

func TestPickTakesTheRequestsListOrElseTheServers(t *testing.T) {
	config := fakeConfig(fakeSolver{})
	var err error
	config.Prefer, err = words.New(game.English(), []string{"cab"})
	require.NoError(t, err)
	config.Default = fakeSolver{name: "ngram", list: config.Default.List()}
	s := New(config)
	assert.Equal(t, []host.Secret{{Word: "cab"}}, ask[Picked](t, s, RoutePick, `{}`).Words)

	got := ask[Picked](t, s, RoutePick, `{"prefer": ["Bed, dad", "bad", "r2d2"], "count": 2, "hardest": true}`)
	assert.ElementsMatch(t, []host.Secret{{Word: "bed, dad", Spelling: "Bed, dad", Misses: 1}, {Word: "bad", Misses: 1}}, got.Words)
	assert.Contains(t, got.Note, "r2d2")
	assert.Equal(t, "count", refusal(t, s, RoutePick, `{"count": 2}`).Field)
}

func TestLettersAsProgramsSendThem(t *testing.T) {
	s := New(fakeConfig(fakeSolver{}))
	for _, fields := range []string{
		`"pattern": "_pp_e", "wrong": ["X", "z", ""]`, `"pattern": "_pp_e", "guessed": "epxz"`, `"board": "?PP?E", "guessed": ["É", "z", "x", "p"]`,
		`"pattern": "_ p p _ e ", "guessed": "x, z", "wrong": []`, `"pattern": "_ p p _ e", "wrong": "xz", "guessed": null`, `"board": "Word: _ p p _ e", "wrong": "xz"`,
	} {
		got := ask[answer.Answer](t, s, RouteHint, "{"+fields+"}")
		assert.Equal(t, "_pp_e xz", got.Pattern+" "+got.Wrong, fields)
	}
	for fields, field := range map[string]string{
		`"wrong": ["x", "mouse"]`: "wrong", `"wrong": "x", "guessed": "x"`: "guessed", `"guessed": [1]`: "guessed", `"guessed": "ж"`: "guessed", `"prefer": {}`: "prefer",
	} {
		assert.Equal(t, field, refusal(t, s, RouteHint, `{"pattern": "_pp_e", `+fields+`}`).Field, fields)
	}
}

// BenchmarkWarmServer sets the host's routes beside a hint, over the boards of the same games.
func BenchmarkWarmServer(b *testing.B) {
	list, err := words.Builtin()
	require.NoError(b, err)
	// Each service has met the language's words, but no board or secret of the benchmark.
	base, err := ensemble.New(ensemble.Options{List: list})
	require.NoError(b, err)
	fresh := func(b *testing.B) *Service {
		b.StopTimer()
		defer b.StartTimer()
		solver, err := base.With("")
		require.NoError(b, err)
		return New(Config{Default: solver, Workers: 2})
	}
	secrets, err := host.NewSetter(base).Pick(b.Context(), host.Order{Count: 100, Seed: 1})
	require.NoError(b, err)
	requests := map[string][]string{}
	for _, secret := range secrets {
		g, err := host.NewGame(list.Alphabet(), secret.Word, host.Rules{})
		require.NoError(b, err)
		for guesses := `"hello"`; !g.Over(); {
			requests[RouteHint] = append(requests[RouteHint], fmt.Sprintf(`{"pattern": %q, "wrong": %q}`, g.Board().Pattern(), answer.Wrong(g.Board())))
			guess, err := base.Guess(g.Board())
			require.NoError(b, err)
			guesses += fmt.Sprintf(", %q", g.Play(guess.Text).Played)
			requests[RoutePlay] = append(requests[RoutePlay], fmt.Sprintf(`{"secret_word": %q, "guesses": [%s]}`, secret.Word, guesses))
		}
	}
	for _, c := range []struct {
		name, route string
		bodies      []string
	}{
		{"hint", RouteHint, requests[RouteHint]}, {"play", RoutePlay, requests[RoutePlay]},
		{"pick 100", RoutePick, []string{`{"count": 100}`}}, {"pick 100 hard", RoutePick, []string{`{"count": 100, "difficulty": "hard"}`}},
	} {
		b.Run(c.name, func(b *testing.B) {
			for range b.N {
				s := fresh(b)
				for _, body := range c.bodies {
					require.Equal(b, StatusOK, s.Call(b.Context(), c.route, []byte(body)).Status)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(c.bodies)), "µs/request")
		})
	}
}
