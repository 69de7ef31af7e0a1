package main

import (
	"context"
	"strconv"
	"strings"
	"sync"

	"github.com/hangman/hangman/cmd/internal/service"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/simgames"
	"github.com/hangman/hangman/words"
)

// feature is something that users do. Its job differs from run to run, so that no answer comes from a cache.
type feature struct {
	name  string
	usual int // the usual size of a job, in the unit below
	unit  string
	job   func(size, run int) job
}

// job is one use of a feature, in the form that each interface takes. If an interface's fields are empty, that
// interface lacks the feature.
type job struct {
	args  []string // of the command
	input string   // its standard input
	// route and request are for the HTTP API. A hint's request goes to the stream too.
	route   string
	request request
	// pageRoute is the page's own route for that request.
	pageRoute string
	inGo      func(*ensemble.Solver)
}

// request holds the fields that any job needs.
type request struct {
	ensemble.Call
	Pattern    string   `json:"pattern,omitempty"`
	Wrong      string   `json:"wrong,omitempty"`
	Lang       string   `json:"lang,omitempty"`
	Alphabet   string   `json:"alphabet,omitempty"`
	List       string   `json:"prefer,omitempty"`
	Count      int      `json:"count,omitempty"`
	Seed       int      `json:"seed,omitempty"`
	SecretWord string   `json:"secret_word,omitempty"`
	Guesses    []string `json:"guesses,omitempty"`
}

const wordBoard = "_a___e"

var features = []feature{
	{"A word", 6, "letters", func(size, run int) job { return hint(run, request{Pattern: repeated(wordBoard, "", size/6)}) }},
	{"A phrase", 3, "words", func(size, run int) job { return hint(run, request{Pattern: repeated("___ _r___ __e_", " ", size/3)}) }},
	{"A hard board", 6, "letters", func(size, run int) job { return hint(run, request{Pattern: repeated("_yv_o_", "", size/6)}) }},
	{"A category", 1, "words", func(size, run int) job {
		return hint(run, request{Pattern: wordBoard, Call: ensemble.Call{Category: strings.Join(someWords(size, run), " ")}})
	}},
	{"A clue", 8, "words", func(size, run int) job {
		return hint(run, request{Pattern: wordBoard, Call: ensemble.Call{Clue: strings.Join(someWords(size, run), " ")}})
	}},
	{"Earlier secrets", 50, "secrets", func(size, run int) job {
		return hint(run, request{Pattern: wordBoard, Call: ensemble.Call{Earlier: someWords(size, run)}})
	}},
	{"German with ß", 1, "words", func(size, run int) job {
		return hint(run, request{Pattern: repeated(wordBoard, " ", size), Lang: "de", Alphabet: "a-zäöüß"})
	}},
	{"A preferred list", 100, "words", func(size, run int) job {
		return hint(run, request{Pattern: wordBoard, List: strings.Join(someWords(size, run), "\n")})
	}},
	{"Picking", 10, "secrets", pick},
	{"Refereeing", 10, "guesses", referee},
	{"`eval`", 50, "games", evaluate},
}

func repeated(part, between string, times int) string {
	return strings.TrimSuffix(strings.Repeat(part+between, times), between)
}

// deckWords holds the English deck's single words.
var deckWords = sync.OnceValue(func() (single []string) {
	for _, entry := range must(must(ensemble.New(ensemble.Options{})).Deck("")) {
		if !strings.ContainsAny(entry.Secret, " -'") {
			single = append(single, entry.Secret)
		}
	}
	return single
})

func someWords(count, run int) []string { return deckWords()[run:][:count] }

// hint returns a job that asks about a board. Each run has a different rare letter as its miss.
func hint(run int, r request) job {
	r.Wrong = "qzxj"[run:][:1]
	j := job{args: []string{"hint", r.Pattern, "--wrong", r.Wrong}, input: r.List, route: service.RouteHint, request: r}
	for flag, value := range map[string]string{"--category": r.Category, "--clue": r.Clue, "--lang": r.Lang, "--alphabet": r.Alphabet} {
		if value != "" {
			j.args = append(j.args, flag, value)
		}
	}
	for _, secret := range r.Earlier {
		j.args = append(j.args, "--earlier", secret)
	}
	if r.List != "" {
		j.args = append(j.args, "--prefer", "-")
	}
	if r.Alphabet != "" {
		return j // Go and the site play a language in its own alphabet only
	}
	j.pageRoute = "board"
	j.inGo = func(solver *ensemble.Solver) {
		call := r.Call
		if r.List != "" {
			call.Prefer = must(words.Read(strings.NewReader(r.List), "the list", words.Options{Alphabet: solver.Alphabet()}))
		}
		board := must(game.NewBoard(solver.Alphabet(), r.Pattern, r.Wrong, game.DefaultLives))
		must(solver.GuessContext(context.Background(), board, call))
	}
	return j
}

func pick(count, run int) job {
	seed := run + 1
	return job{
		args:  []string{"pick", "--json", "--count", strconv.Itoa(count), "--seed", strconv.Itoa(seed)},
		route: service.RoutePick, request: request{Count: count, Seed: seed},
		pageRoute: "pick", // the page picks one word, whatever the count
		inGo: func(solver *ensemble.Solver) {
			must(host.NewSetter(solver).Pick(context.Background(), host.Order{Count: count, Seed: uint64(seed)}))
		},
	}
}

func referee(count, run int) job {
	secret, guesses := someWords(1, run)[0], strings.Split(repeated("eaoinsrtlc", "", count/10), "")
	return job{
		route: service.RoutePlay, request: request{SecretWord: secret, Guesses: guesses},
		inGo: func(solver *ensemble.Solver) {
			g := must(host.NewGame(solver.Alphabet(), secret, host.Rules{}))
			for _, guess := range guesses {
				g.Play(guess)
			}
		},
	}
}

func evaluate(games, run int) job {
	secrets := deckWords()[run*games/4:][:games]
	return job{
		args: []string{"eval", "--strategy", "hybrid", "--test-set", "-"}, input: strings.Join(secrets, "\n"),
		inGo: func(solver *ensemble.Solver) {
			must(simgames.Play(context.Background(), solver, solver.Alphabet(), secrets, simgames.Options{Lives: game.DefaultLives}))
		},
	}
}
