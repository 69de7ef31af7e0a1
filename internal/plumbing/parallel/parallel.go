// Package parallel spreads independent jobs over goroutines.
//
// Where jobs can fail, use errgroup instead. Other jobs are better run here: errgroup starts a goroutine for each job,
// which costs more than a short job takes, and it leaves the calling goroutine idle.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// For calls job(0) … job(n-1), starting them in order on at most threads goroutines, and waits for them all. If threads
// is 0, it uses a goroutine for each core.
func For(n, threads int, job func(i int)) {
	if threads <= 0 {
		threads = runtime.GOMAXPROCS(0)
	}
	var next atomic.Int64
	work := func() {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			job(i)
		}
	}
	var others sync.WaitGroup
	for range min(n, threads) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
}
