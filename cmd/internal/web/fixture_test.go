package web

import (
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/cmd/internal/service"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// fakeSolver guesses in alphabet order, and offers the board filled with that letter or with z.
type fakeSolver struct {
	before func(game.Board) error // runs at the start of each guess, if set
}

func (fakeSolver) Categories() []game.Category { return []game.Category{} }

func (fakeSolver) Category(text string) (game.Category, error) {
	return game.Category{Name: text, Reading: game.Related}, nil
}

func (fakeSolver) UsualName(string) string { return "" }

func (fakeSolver) Deck(string) ([]words.Entry, error) { return nil, nil }

func (fakeSolver) Spelling(secret string) string { return secret }

func (fakeSolver) Name() string { return "<b>fake</b>" }

func (fakeSolver) Alphabet() game.Alphabet {
	alphabet, _ := game.NewAlphabet(game.English().String() + "ñ")
	return alphabet
}

func (s fakeSolver) Guess(board game.Board) (game.Guess, error) {
	if s.before != nil {
		if err := s.before(board); err != nil {
			return game.Guess{}, err
		}
	}
	scores := make([]float64, board.Alphabet().Len())
	for i := range scores {
		scores[i] = 1 / float64(i+2)
	}
	letters := game.Rank(scores, board.Open())
	fill := func(r rune) string { return strings.ReplaceAll(board.Pattern(), "_", string(r)) }
	return game.Guess{
		Letter: letters[0].Letter, Stage: "fake", Letters: letters, Chances: true, WinChance: 0.8, Fits: 1,
		Words: []game.Candidate{
			{Text: fill(board.Alphabet().Rune(letters[0].Letter)), Chance: 0.6, Listed: true},
			{Text: fill('z'), Chance: 0.001},
		},
	}, nil
}

func (s fakeSolver) GuessContext(_ context.Context, board game.Board, _ ensemble.Call) (game.Guess, error) {
	return s.Guess(board)
}

func (fakeSolver) Recall(game.Board, ensemble.Call) (game.Guess, bool) { return game.Guess{}, false }

// List holds the three words from which the computer picks its secrets.
func (s fakeSolver) List() *words.List {
	list, err := words.New(s.Alphabet(), []string{"badge", "cabbage", "faced"})
	if err != nil {
		panic(err)
	}
	return list
}

// testSolver is a fake solver, or a real one.
type testSolver interface {
	service.Solver
	game.Strategy
	Alphabet() game.Alphabet
}

// optionsFor serves one solver, whatever a request names.
func optionsFor(solver testSolver) Options {
	load := func(context.Context, string, game.Alphabet, string) (service.Solver, error) { return solver, nil }
	return Options{Service: service.New(service.Config{Default: solver, Load: load, Workers: 2, Version: "test"})}
}

// startServer serves on a free loopback port until the test ends.
func startServer(t *testing.T, opts Options) (url string) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	ctx, stop := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- Serve(ctx, listener, opts) }()
	t.Cleanup(func() {
		stop()
		assert.NoError(t, <-done)
	})
	return "http://" + listener.Addr().String()
}

// call is safe in any goroutine: a failure marks the test and returns status 0.
func call(t *testing.T, client *http.Client, method, url, body string) (status int, reply string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	if !assert.NoError(t, err) {
		return 0, ""
	}
	response, err := client.Do(request)
	if !assert.NoError(t, err) {
		return 0, ""
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	assert.NoError(t, err)
	return response.StatusCode, string(data)
}

func post(t *testing.T, url, body string) (status int, reply string) {
	t.Helper()
	return call(t, http.DefaultClient, http.MethodPost, url, body)
}
