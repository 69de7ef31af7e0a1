package cli

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// startServe runs the real program on a free port, until the test ends.
func startServe(t *testing.T, stderr io.Writer, flags ...string) (server *exec.Cmd, url string) {
	t.Helper()
	// TestMain puts the program on PATH.
	server = exec.CommandContext(t.Context(), "hangman", append([]string{"serve", "--addr", "127.0.0.1:0"}, flags...)...)
	server.Stderr = stderr
	stdout, err := server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	banner, err := bufio.NewReader(stdout).ReadString('\n')
	require.NoError(t, err)
	require.Regexp(t, `^Serving on http://127\.0\.0\.1:\d+/ `, banner)
	return server, strings.Fields(banner)[2]
}

func TestServeAnswersLikeTheStreamUntilInterrupted(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send an interrupt to one process")
	}
	t.Setenv("HANGMAN_CACHE_DIR", "off")
	flags := []string{"--train-set", writeList(t, madeUpWords()), "--strategy", "ngram", "--lives", "3"}
	var stderr strings.Builder
	server, url := startServe(t, &stderr, flags...)

	for _, request := range []string{`{"pattern": "__a__ ___", "wrong": "xz"}`, `{"pattern": "___", "wrong": "abc"}`, `[]`} {
		response, err := http.Post(url+"api/hint", "application/json", strings.NewReader(request))
		require.NoError(t, err)
		body, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		_, line, _ := runCommand(t, request, append([]string{"hint", "--stream"}, flags...)...)
		assert.Equal(t, line, string(body))
	}

	code, _, complaint := runCommand(t, "", "serve", "--addr", strings.Trim(strings.TrimPrefix(url, "http:"), "/"))
	assert.Equal(t, exitFailure, code, "the port is in use")
	assert.Contains(t, complaint, "choose another with --addr")

	require.NoError(t, server.Process.Signal(os.Interrupt))
	assert.NoError(t, server.Wait())
	assert.Empty(t, stderr.String())
}

func TestPageURL(t *testing.T) {
	for _, c := range []struct {
		ip, url string
		private bool
	}{
		{"::1", "http://[::1]:80/", true},
		{"::", "http://localhost:80/", false},
		{"192.0.2.1", "http://192.0.2.1:80/", false},
	} {
		url, private := pageURL(&net.TCPAddr{IP: net.ParseIP(c.ip), Port: 80})
		assert.Equal(t, c.url, url)
		assert.Equal(t, c.private, private, c.ip)
	}
}
