package service

import (
	"context"
	"errors"
	"time"
)

var errBusy = statusError{StatusBusy, errors.New("the server is busy: try again shortly")}

// queue bounds the work under way, and with it the memory in use. Callers wait their turn in order.
type queue struct {
	admitted chan struct{} // a token for each caller that works or waits
	working  chan struct{}
	timeout  time.Duration
}

func newQueue(workers, waiting int, timeout time.Duration) *queue {
	return &queue{make(chan struct{}, workers+waiting), make(chan struct{}, workers), timeout}
}

// do runs work once a worker is free. It returns errBusy if the queue is full, the wait is too long or
// the caller has gone.
func (q *queue) do(ctx context.Context, work func()) error {
	select {
	case q.admitted <- struct{}{}:
		defer func() { <-q.admitted }()
	default:
		return errBusy
	}
	ctx, cancel := context.WithTimeout(ctx, q.timeout)
	defer cancel()
	select {
	case q.working <- struct{}{}:
		defer func() { <-q.working }()
	case <-ctx.Done():
		return errBusy
	}
	work()
	return nil
}
