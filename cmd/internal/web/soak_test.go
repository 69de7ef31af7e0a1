package web

import (
	"math/rand/v2"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

const (
	soakPhases = 6 // the heap is measured after each
	// warmUpAnswers fill the solver's bounded cache of boards, so that any later growth is a leak.
	warmUpAnswers = 15000
	allowedGrowth = 2.0 // MiB
)

func builtinSolver(t *testing.T) *ensemble.Solver {
	solver, err := ensemble.New(ensemble.Options{Warn: func(message string) { t.Error(message) }})
	require.NoError(t, err)
	return solver
}

// TestSoak has 64 clients play random listed words against the built-in solver. Every reply is compared
// with the guess of a second solver, so that a fault in a cache cannot hide. That and the warm-up come
// on top of the given duration.
//
//	HANGMAN_SOAK=1m go test ./cmd/internal/web -run TestSoak -v -count=1
func TestSoak(t *testing.T) {
	if os.Getenv("HANGMAN_SOAK") == "" {
		t.Skip("set HANGMAN_SOAK to a duration, such as 1m")
	}
	duration, err := time.ParseDuration(os.Getenv("HANGMAN_SOAK"))
	require.NoError(t, err)
	list, err := words.Builtin()
	require.NoError(t, err)
	opts, reference := optionsFor(builtinSolver(t)), builtinSolver(t)
	url := startServer(t, opts)

	var seed uint64
	phase := func(duration time.Duration) (answers int) {
		seed++
		replies := soak(t, url, list, seed, duration)
		require.False(t, t.Failed())
		for _, r := range replies {
			require.Equal(t, directReply(t, reference, r.board), r.text)
		}
		return len(replies)
	}
	for answers := 0; answers < warmUpAnswers; {
		answers += phase(time.Second)
	}
	warm := liveMiB()
	t.Logf("after warming up: live heap %.1f MiB", warm)
	for range soakPhases {
		answers := phase(duration / soakPhases)
		heap := liveMiB()
		t.Logf("%d answers, all right: live heap %.1f MiB", answers, heap)
		assert.Less(t, heap, warm+allowedGrowth, "the heap grows")
	}
	runtime.KeepAlive(reference)
	runtime.KeepAlive(list)
}

type soakReply struct {
	board game.Board
	text  string
}

// soak keeps every client playing for a while, then lets them finish their games.
func soak(t *testing.T, url string, list *words.List, seed uint64, duration time.Duration) []soakReply {
	var (
		group   sync.WaitGroup
		enough  atomic.Bool
		mutex   sync.Mutex
		replies []soakReply
	)
	time.AfterFunc(duration, func() { enough.Store(true) })
	for i := range clients {
		group.Go(func() {
			client, random := ownConnection(), rand.New(rand.NewPCG(seed, uint64(i)))
			defer client.CloseIdleConnections()
			for !enough.Load() && !t.Failed() {
				secret := list.Alphabet().Spell(list.Word(random.IntN(list.Len())))
				playOverHTTP(t, client, url, list.Alphabet(), secret, func(board game.Board, text string) {
					mutex.Lock()
					defer mutex.Unlock()
					replies = append(replies, soakReply{board, text})
				})
			}
		})
	}
	group.Wait()
	return replies
}

func liveMiB() float64 {
	runtime.GC()
	runtime.GC() // a sync.Pool empties over two collections
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}
