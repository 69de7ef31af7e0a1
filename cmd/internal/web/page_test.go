package web

import (
	"context"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/cmd/internal/service"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// The page's tests are JavaScript, in the folder test. These start what they need, and run them.

func TestPageState(t *testing.T) {
	requireTool(t, "Node.js", onPath("node"))
	runNode(t, "test/state/state.test.js")
}

// TestPageInABrowser drives Chromium, or Firefox if HANGMAN_BROWSER=firefox.
func TestPageInABrowser(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts a browser")
	}
	_, err := os.Stat("node_modules/puppeteer-core")
	requireTool(t, "Node.js", onPath("node"))
	requireTool(t, "puppeteer-core (npm ci installs it)", err == nil)
	requireTool(t, "a browser", exec.Command("node", "test/browser/find.js").Run() == nil)

	t.Setenv("HANGMAN_FAKE_SERVER", startServer(t, optionsFor(fakeSolver{})))
	t.Setenv("HANGMAN_SMALL_SERVER", startServer(t, Options{Service: smallService(t)}))
	runNode(t, "test/browser/page.test.js")
}

// smallService plays ngram on a few listed words, and on a few others as the language "de".
func smallService(t *testing.T) *service.Service {
	german, err := game.NewAlphabet(game.English().String() + "äöü")
	require.NoError(t, err)
	player := func(alphabet game.Alphabet, entries ...string) service.Solver {
		list, err := words.Read(strings.NewReader("word,category\n"+strings.Join(entries, "\n")), "list.csv", words.Options{Alphabet: alphabet})
		require.NoError(t, err)
		player, err := ensemble.New(ensemble.Options{List: list, Strategy: "ngram"})
		require.NoError(t, err)
		return player
	}
	english := player(game.English(), "bat,", "cat,pets", "hat,", "mat,", "rat,pets", "sat,", "red,", "fox,", "box,", "banana,", "lighthouse,")
	deutsch := player(german, "bär,", "tür,")
	return service.New(service.Config{
		Default: english,
		Secret:  ensemble.SecretListed,
		Load:    func(context.Context, string, game.Alphabet, string) (service.Solver, error) { return deutsch, nil },
	})
}

func onPath(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}

// requireTool skips the test if a tool is missing, or fails it if HANGMAN_REQUIRE_BROWSER=1.
func requireTool(t *testing.T, name string, found bool) {
	t.Helper()
	if found {
		return
	}
	if os.Getenv("HANGMAN_REQUIRE_BROWSER") == "1" {
		t.Fatalf("HANGMAN_REQUIRE_BROWSER=1, but %s is missing", name)
	}
	t.Skipf("%s is missing", name)
}

func runNode(t *testing.T, script string) {
	t.Helper()
	// Go runs a test anew only if a file that Go itself read has changed.
	require.NoError(t, os.CopyFS(t.TempDir(), os.DirFS("test")))
	output, err := exec.Command("node", "--test-reporter=spec", script).CombinedOutput()
	t.Log(string(output))
	require.NoError(t, err)
}
