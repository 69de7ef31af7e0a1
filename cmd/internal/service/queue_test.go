package service

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestQueueBoundsWorkAndWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue(2, 3, time.Minute)
		started, release := make(chan struct{}, 5), make(chan struct{})
		for range 5 {
			go func() { assert.NoError(t, q.do(t.Context(), func() { started <- struct{}{}; <-release })) }()
		}
		synctest.Wait()
		assert.Len(t, started, 2)
		assert.ErrorIs(t, q.do(t.Context(), t.Fail), errBusy, "the queue is full")

		close(release)
		synctest.Wait()
		assert.Len(t, started, 5)
		assert.Empty(t, q.admitted)
	})
}

func TestQueueDropsCallersThatLeaveOrWaitTooLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue(1, 1, time.Minute)
		go func() { assert.NoError(t, q.do(t.Context(), func() { <-t.Context().Done() })) }()
		synctest.Wait()

		start := time.Now() // a fake clock
		gone, leave := context.WithCancel(t.Context())
		leave()
		assert.ErrorIs(t, q.do(gone, t.Fail), errBusy)
		assert.Zero(t, time.Since(start))
		assert.ErrorIs(t, q.do(t.Context(), t.Fail), errBusy)
		assert.Equal(t, time.Minute, time.Since(start))
	})
}
