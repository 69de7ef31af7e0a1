package web

import (
	"context"
	"encoding/json"
	"net"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
)

const clients = 64

// playOverHTTP plays a secret through /api/hint, and hands each board with its reply to seen.
func playOverHTTP(t *testing.T, client *http.Client, url string, alphabet game.Alphabet, secret string, seen func(game.Board, string)) {
	g, err := game.New(alphabet, secret, game.DefaultLives)
	for err == nil && g.Board().Over() == nil {
		request, _ := json.Marshal(map[string]string{"pattern": g.Board().Pattern(), "wrong": answer.Wrong(g.Board())})
		status, reply := call(t, client, http.MethodPost, url+"/api/hint", string(request))
		var got answer.Answer
		if !assert.Equal(t, http.StatusOK, status, reply) || !assert.NoError(t, json.Unmarshal([]byte(reply), &got)) {
			return
		}
		seen(g.Board(), reply)
		letter, _ := alphabet.Letter([]rune(got.Letter)[0])
		_, err = g.Guess(letter)
	}
	assert.NoError(t, err)
}

// directReply is what the server should send for a board.
func directReply(t *testing.T, solver game.Strategy, board game.Board) string {
	guess, err := solver.Guess(board)
	assert.NoError(t, err)
	data, _ := json.Marshal(answer.New(board, guess, 0))
	return string(data) + "\n"
}

func ownConnection() *http.Client { return &http.Client{Transport: &http.Transport{}} }

func TestConcurrentClientsShareFewWorkers(t *testing.T) {
	var working atomic.Int32
	opts := optionsFor(fakeSolver{before: func(game.Board) error {
		assert.LessOrEqual(t, working.Add(1), int32(2))
		runtime.Gosched()
		working.Add(-1)
		return nil
	}})
	url := startServer(t, opts)
	var group sync.WaitGroup
	for i := range clients {
		group.Go(func() {
			client := ownConnection()
			defer client.CloseIdleConnections()
			playOverHTTP(t, client, url, fakeSolver{}.Alphabet(), "faced "+strings.Repeat("h", i+1), func(board game.Board, reply string) {
				assert.Equal(t, directReply(t, fakeSolver{}, board), reply)
			})
		})
	}
	group.Wait()
}

// watchedListener reports that it was closed.
type watchedListener struct {
	net.Listener
	closed chan struct{}
}

func (l watchedListener) Close() error {
	close(l.closed)
	return l.Listener.Close()
}

func TestShutdownFinishesTheRequestUnderWay(t *testing.T) {
	inner, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	listener := watchedListener{inner, make(chan struct{})}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	opts := optionsFor(fakeSolver{before: func(game.Board) error {
		stop()
		<-listener.closed
		return nil
	}})
	done := make(chan error)
	go func() { done <- Serve(ctx, listener, opts) }()

	status, _ := post(t, "http://"+inner.Addr().String()+"/api/hint", `{"pattern": "__"}`)
	assert.Equal(t, http.StatusOK, status)
	assert.NoError(t, <-done)
}

func TestShutdownClosesConnectionsThatSentNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		listener := pipeListener{make(chan net.Conn), make(chan struct{})}
		ctx, stop := context.WithCancel(t.Context())
		done := make(chan error)
		go func() { done <- Serve(ctx, listener, optionsFor(fakeSolver{})) }()
		client, server := net.Pipe()
		defer client.Close()
		listener.conns <- server
		synctest.Wait()

		start := time.Now() // a fake clock
		stop()
		assert.NoError(t, <-done)
		assert.Less(t, time.Since(start), time.Second)
	})
}

// pipeListener accepts connections from a channel, so that a test can run on a fake clock.
type pipeListener struct {
	conns  chan net.Conn
	closed chan struct{}
}

func (l pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l pipeListener) Close() error {
	close(l.closed)
	return nil
}

func (pipeListener) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv6loopback} }

// endlessSolver thinks until its context ends.
type endlessSolver struct {
	fakeSolver
	started, stopped chan struct{}
}

func (s endlessSolver) GuessContext(ctx context.Context, _ game.Board, _ ensemble.Call) (game.Guess, error) {
	close(s.started)
	<-ctx.Done()
	close(s.stopped)
	return game.Guess{}, ctx.Err()
}

func TestAGuessStopsWhenItsClientHasGone(t *testing.T) {
	solver := endlessSolver{started: make(chan struct{}), stopped: make(chan struct{})}
	url := startServer(t, optionsFor(solver))
	ctx, leave := context.WithCancel(t.Context())
	go func() {
		<-solver.started
		leave()
	}()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url+"/api/hint", strings.NewReader(`{"pattern": "__"}`))
	require.NoError(t, err)
	_, err = ownConnection().Do(request)
	require.ErrorIs(t, err, context.Canceled)
	<-solver.stopped // never, if the guess goes on
}
