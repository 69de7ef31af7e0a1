package service

import (
	"context"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
)

func TestQueueBoundsWorkAndWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue(2, 3, time.Minute)
		started, release := make(chan struct{}, 5), make(chan struct{})
		for range 5 {
			go func() { assert.NoError(t, q.do(t.Context(), 0, func() { started <- struct{}{}; <-release })) }()
		}
		synctest.Wait()
		assert.Len(t, started, 2)
		assert.ErrorIs(t, q.do(t.Context(), 0, t.Fail), errBusy, "the queue is full")

		close(release)
		synctest.Wait()
		assert.Len(t, started, 5)
		assert.Equal(t, 2, q.idle)
	})
}

func TestQueueDropsCallersThatLeaveOrWaitTooLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue(1, 1, time.Minute)
		go func() { assert.NoError(t, q.do(t.Context(), 0, func() { <-t.Context().Done() })) }()
		synctest.Wait()

		start := time.Now() // a fake clock
		gone, leave := context.WithCancel(t.Context())
		leave()
		assert.ErrorIs(t, q.do(gone, 0, t.Fail), errBusy)
		assert.Zero(t, time.Since(start))
		assert.ErrorIs(t, q.do(t.Context(), 0, t.Fail), errBusy)
		assert.Equal(t, time.Minute, time.Since(start))
	})
}

func TestClientsTakeTurnsAndLightJobsGoFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue(1, 5, time.Minute)
		release, events := make(chan struct{}), make(chan string, 10)
		go func() { assert.NoError(t, q.do(t.Context(), 0, func() { <-release })) }()
		for _, j := range []struct {
			client, name string
			weight       int
		}{{"a", "a1", 9}, {"a", "a2", 9}, {"a", "a3", 9}, {"a", "a4", 9}, {"a", "light", 1}, {"b", "b1", 9}} {
			synctest.Wait()
			go func() {
				if q.do(FromClient(t.Context(), j.client), j.weight, func() { events <- j.name }) != nil {
					events <- "refused " + j.name
				}
			}()
		}
		synctest.Wait()
		close(release)
		synctest.Wait()
		assert.Equal(t, []string{"refused a4", "light", "b1", "a1", "a2", "a3"}, drain(events))
	})
}

func TestARememberedAnswerWaitsForNoWorker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := realService(t)
		const request = `{"pattern": "_pp_e"}`
		first := s.Call(t.Context(), RouteHint, []byte(request))
		go func() { assert.NoError(t, s.solvers.workers.do(t.Context(), 0, func() { <-t.Context().Done() })) }()
		synctest.Wait()
		assert.Equal(t, first, s.Call(t.Context(), RouteHint, []byte(request)))
		assert.Equal(t, StatusBusy, s.Call(t.Context(), RouteHint, []byte(`{"pattern": "a___e"}`)).Status)
	})
}

func TestExclusionsAreLimitedAndCanLeaveNothing(t *testing.T) {
	s := realService(t)
	excluding := func(words ...string) string {
		return `{"pattern": "appl_", "wrong": "bcdfghijkmnoqrstuvwx", "lives": 30, "exclude": ["` + strings.Join(words, `","`) + `"]}`
	}
	ask[answer.Answer](t, s, RouteHint, excluding(slices.Repeat([]string{"apple"}, game.MaxExcluded)...))
	failure := refusal(t, s, RouteHint, excluding(slices.Repeat([]string{"apple"}, game.MaxExcluded+1)...))
	assert.Equal(t, "exclude", failure.Field)
	assert.Contains(t, failure.Error, "the limit is 1000")
	assert.Contains(t, refusal(t, s, RouteHint, excluding("apple", "apply", "applz")).Error, "ruled out")
}
