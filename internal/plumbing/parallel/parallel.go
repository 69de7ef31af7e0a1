// Package parallel spreads independent jobs over goroutines.
//
// Where jobs can fail, use errgroup. It starts a goroutine for each job, which would cost more than many of
// the jobs here take, and it leaves the calling goroutine idle.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// For calls job(0) … job(n-1), starting them in order on at most threads goroutines (0: one a core),
// and waits for them all.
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
