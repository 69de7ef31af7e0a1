package cli

import (
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/cmd/internal/service"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language/languages"
)

// TestServeStaysWithinItsMemory has clients mix every language with the strategies that take most memory,
// with no cache of tables, while others send the longest lists. It reads the server's peak resident size.
// It takes about a minute: run it with `make test-memory`.
func TestServeStaysWithinItsMemory(t *testing.T) {
	if os.Getenv("HANGMAN_MEMORY") == "" {
		t.Skip("set HANGMAN_MEMORY=1")
	}
	t.Setenv("HANGMAN_CACHE_DIR", "off")
	const clients, floodClients, workers = 2, 16, 2
	for _, solvers := range []int{1, service.DefaultSolvers} {
		server, url := startServe(t, os.Stderr, "--lang", "en", "--keep-solvers", strconv.Itoa(solvers), "--threads", strconv.Itoa(workers))
		var group sync.WaitGroup
		for seed := range uint64(clients) {
			group.Go(func() { askEveryLanguage(t, url, rand.New(rand.NewPCG(seed, 0)), "ngram", "em", "weighted") })
		}
		for range floodClients {
			group.Go(func() { sendLongLists(t, url) })
		}
		group.Wait()
		askEveryLanguage(t, url, rand.New(rand.NewPCG(0, 0)), "ngram") // no two of these solvers share tables
		peak := stopForPeak(t, server)
		bound := int(memoryBound(solvers, workers) >> 20)
		t.Logf("--keep-solvers %d: peak %d MiB, bound %d MiB", solvers, peak, bound)
		assert.LessOrEqual(t, peak, bound)
	}
}

func TestServeWithEveryLanguageLoadedStaysWithinItsMemory(t *testing.T) {
	if os.Getenv("HANGMAN_MEMORY") == "" {
		t.Skip("set HANGMAN_MEMORY=1")
	}
	t.Setenv("HANGMAN_CACHE_DIR", "off")
	const bound = 380 // MiB, or 400 MB
	server, url := startServe(t, os.Stderr, "--lang", "en", "--keep-solvers", "8", "--threads", "2")
	for _, code := range languages.Codes() {
		for _, board := range []string{"4", "5", "6", "7", "8", "10", "12", "3 5 7"} {
			ask(t, url, fmt.Sprintf(`{"lang": %q, "board": %q}`, code, board), http.StatusOK)
		}
	}
	peak := stopForPeak(t, server)
	t.Logf("nine languages: peak %d MiB", peak)
	assert.LessOrEqual(t, peak, bound)
}

// stopForPeak stops a server, and returns its peak resident size in MiB.
func stopForPeak(t *testing.T, server *exec.Cmd) int {
	require.NoError(t, server.Process.Signal(os.Interrupt))
	require.NoError(t, server.Wait())
	return int(server.ProcessState.SysUsage().(*syscall.Rusage).Maxrss >> 10) // Linux counts KiB
}

func ask(t *testing.T, url, request string, status int) {
	response, err := http.Post(url+service.RouteHint, "application/json", strings.NewReader(request))
	if assert.NoError(t, err) {
		reply, _ := io.ReadAll(response.Body) // only for the message below
		assert.Equal(t, status, response.StatusCode, "%.200s", reply)
		assert.NoError(t, response.Body.Close())
	}
}

// askEveryLanguage visits the languages in a random order, each with a random kind of secret, and one of
// the strategies or, where a network fits, hybrid. No known word fits the board's last, so it needs the large tables.
func askEveryLanguage(t *testing.T, url string, random *rand.Rand, strategies ...string) {
	choose := func(names ...string) string { return names[random.IntN(len(names))] }
	codes := languages.Codes()
	for _, i := range random.Perm(len(codes)) {
		strategy := choose(strategies...)
		if languages.Find(codes[i]).Alphabet.Equal(languages.Find(languages.English).Alphabet) {
			strategy = choose(strategy, "hybrid")
		}
		request := fmt.Sprintf(`{"lang": %q, "strategy": %q, "secret": %q, "top": 100, "board": "3 5 7 9 11 28"}`,
			codes[i], strategy, choose(ensemble.SecretKinds()...))
		ask(t, url, request, http.StatusOK)
	}
}

// sendLongLists sends as many exclusions as are allowed, and as many as a request can hold.
func sendLongLists(t *testing.T, url string) {
	for count, status := range map[int]int{game.MaxExcluded: http.StatusOK, 12_000: http.StatusBadRequest} {
		request := fmt.Sprintf(`{"board": "3 5 7 9 11 13", "exclude": [%s"é"]}`, strings.Repeat(`"é",`, count-1))
		ask(t, url, request, status)
	}
}
