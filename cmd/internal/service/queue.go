package service

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/hangman/hangman/internal/message"
)

var errBusy = statusError{StatusBusy, message.Error("server_busy", "the server is busy: try again shortly")}

type clientKey struct{}

// FromClient returns a context whose requests count as one client's, such as the requests from one address. Waiting
// clients are served in turn.
func FromClient(ctx context.Context, client string) context.Context {
	return context.WithValue(ctx, clientKey{}, client)
}

// queue bounds the work under way, and with it the memory in use. Waiting clients are served in turn, so a client with
// many requests delays another by one job at most. A client's lightest job goes first, which keeps small requests quick
// where many people share an address, as behind a proxy.
type queue struct {
	maxWaiting int
	timeout    time.Duration

	mutex   sync.Mutex
	idle    int     // workers
	lines   []*line // in the order of their turns; none is empty
	waiting int     // jobs in all lines
}

// line is one client's waiting jobs, lightest first.
type line struct {
	client string
	jobs   []*job
}

type job struct {
	weight int
	start  chan bool // receives true when the job gets a worker, or false if it is turned away
}

func newQueue(workers, maxWaiting int, timeout time.Duration) *queue {
	return &queue{idle: workers, maxWaiting: maxWaiting, timeout: timeout}
}

// do runs work once a worker is free. Among one client's jobs, the lowest weight goes first. It returns errBusy if the
// queue is full, the wait is too long or ctx has ended.
func (q *queue) do(ctx context.Context, weight int, work func()) error {
	client, _ := ctx.Value(clientKey{}).(string)
	j := &job{weight, make(chan bool, 1)}
	q.join(client, j)
	ctx, cancel := context.WithTimeout(ctx, q.timeout)
	defer cancel()
	stop := context.AfterFunc(ctx, func() { q.leave(client, j) })
	defer stop()
	if !<-j.start {
		return errBusy
	}
	defer q.handOver()
	work()
	return nil
}

// inTurn is [queue.do] for work that has a result.
func inTurn[T any](ctx context.Context, q *queue, weight int, work func() (T, error)) (result T, err error) {
	busy := q.do(ctx, weight, func() { result, err = work() })
	return result, cmp.Or(busy, err)
}

// join starts a job if a worker is idle, and otherwise adds it to its client's line. A full queue turns away the last
// job of the longest line.
func (q *queue) join(client string, j *job) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if q.idle > 0 {
		q.idle--
		j.start <- true
		return
	}
	l := q.lineOf(client)
	if l == nil {
		l = &line{client: client}
		q.lines = append(q.lines, l)
	}
	l.jobs = append(l.jobs, j)
	slices.SortStableFunc(l.jobs, func(a, b *job) int { return cmp.Compare(a.weight, b.weight) })
	q.waiting++
	if q.waiting > q.maxWaiting {
		longest := slices.MaxFunc(append([]*line{l}, q.lines...), func(a, b *line) int { return cmp.Compare(len(a.jobs), len(b.jobs)) })
		q.dismiss(longest, len(longest.jobs)-1, false)
	}
}

// leave turns a job away, unless it has started.
func (q *queue) leave(client string, j *job) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if l := q.lineOf(client); l != nil && slices.Contains(l.jobs, j) {
		q.dismiss(l, slices.Index(l.jobs, j), false)
	}
}

// handOver gives a worker to the client whose turn it is, and sends that client to the back.
func (q *queue) handOver() {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if len(q.lines) == 0 {
		q.idle++
		return
	}
	next := q.lines[0]
	q.lines = append(q.lines[1:], next)
	q.dismiss(next, 0, true)
}

func (q *queue) lineOf(client string) *line {
	for _, l := range q.lines {
		if l.client == client {
			return l
		}
	}
	return nil
}

// dismiss takes a job out of its line, and tells it whether to start.
func (q *queue) dismiss(l *line, at int, start bool) {
	l.jobs[at].start <- start
	l.jobs = slices.Delete(l.jobs, at, at+1)
	q.waiting--
	q.lines = slices.DeleteFunc(q.lines, func(l *line) bool { return len(l.jobs) == 0 })
}
