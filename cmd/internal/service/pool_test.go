package service

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
)

// recordLoads makes the loader report each language to loads, and then wait until gate yields or is closed.
func recordLoads(config *Config, gate chan struct{}) (loads chan string) {
	loads = make(chan string, 100)
	load := config.Load
	config.Load = func(ctx context.Context, code string, alphabet game.Alphabet, strategy string) (Solver, error) {
		loads <- code
		if gate != nil {
			<-gate
		}
		return load(ctx, code, alphabet, strategy)
	}
	return loads
}

// drain returns what has been sent so far.
func drain(loads chan string) (codes []string) {
	for len(loads) > 0 {
		codes = append(codes, <-loads)
	}
	return codes
}

func askIn(t *testing.T, s *Service, lang, strategy string) answer.Answer {
	return ask[answer.Answer](t, s, RouteHint, fmt.Sprintf(`{"pattern": "__", "lang": %q, "strategy": %q}`, lang, strategy))
}

func TestTheLeastRecentlyUsedSolverIsDropped(t *testing.T) {
	config := fakeConfig(fakeSolver{})
	config.Solvers = 2
	loads := recordLoads(&config, nil)
	s := New(config)
	for _, lang := range []string{"", "de", "fr", "de", "ru", "", "de", "fr"} {
		askIn(t, s, lang, "")
	}
	assert.Equal(t, []string{"de", "fr", "ru", "fr"}, drain(loads))

	askIn(t, s, "de", "ngram")
	askIn(t, s, "fr", "")
	assert.Empty(t, drain(loads))

	askIn(t, s, "en", "")
	assert.Equal(t, []string{"en"}, drain(loads), "a user's list is not the built-in English one")
}

func TestAnotherStrategySharesItsLanguagesTables(t *testing.T) {
	s := realService(t) // it has no Load to call
	assert.Equal(t, "em", askIn(t, s, "", "em").Stage)
}

func TestLoadsTakeTurnsAndHoldUpNoLoadedLanguage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := fakeConfig(fakeSolver{})
		gate := make(chan struct{})
		loads := recordLoads(&config, gate)
		s := New(config)
		for _, lang := range []string{"de", "de", "fr"} {
			go askIn(t, s, lang, "")
			synctest.Wait()
		}
		assert.Equal(t, []string{"de"}, drain(loads))
		askIn(t, s, "", "")

		gate <- struct{}{}
		synctest.Wait()
		assert.Equal(t, []string{"fr"}, drain(loads))
		askIn(t, s, "de", "")
		close(gate)
		synctest.Wait()
	})
}

func TestADroppedSolverStillInUseDelaysTheNextLoad(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		finish := make(chan struct{})
		config := fakeConfig(fakeSolver{before: func(_ context.Context, board game.Board, _ ensemble.Call) {
			if board.Alphabet().Rune(0) == 'а' {
				<-finish
			}
		}})
		config.Solvers, config.Workers = 1, 2
		loads := recordLoads(&config, nil)
		s := New(config)
		for _, lang := range []string{"ru", "de", "fr"} {
			go askIn(t, s, lang, "")
			synctest.Wait()
		}
		assert.Equal(t, []string{"ru", "de"}, drain(loads))

		close(finish)
		synctest.Wait()
		assert.Equal(t, []string{"fr"}, drain(loads))
	})
}

func TestAFailedLoadIsTriedAgain(t *testing.T) {
	config := fakeConfig(fakeSolver{})
	load, faults := config.Load, []error{errors.New("offline"), ensemble.ErrNoNetwork}
	config.Load = func(ctx context.Context, code string, alphabet game.Alphabet, strategy string) (Solver, error) {
		if len(faults) == 0 {
			return load(ctx, code, alphabet, strategy)
		}
		fault := faults[0]
		faults = faults[1:]
		return nil, fault
	}
	s := New(config)
	const request = `{"pattern": "__", "lang": "de"}`
	assert.Equal(t, Reply{StatusFailed, []byte(`{"error":"offline","code":"internal_error"}`)}, s.Call(t.Context(), RouteHint, []byte(request)))
	assert.Equal(t, "strategy", refusal(t, s, RouteHint, request).Field)
	ask[answer.Answer](t, s, RouteHint, request)
}
