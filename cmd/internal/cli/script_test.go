package cli

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/require"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"hangman": func() { os.Exit(Main()) }})
}

// TestScripts runs the real program. Each script finds two disjoint lists, train.txt and test.txt.
func TestScripts(t *testing.T) {
	var train, test strings.Builder
	for i, word := range madeUpWords() {
		if i%10 == 0 {
			test.WriteString(word + "\n")
		} else {
			train.WriteString(word + "\n")
		}
	}
	repository, err := filepath.Abs("../../..")
	require.NoError(t, err)
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("HANGMAN_CACHE_DIR", "off")
			env.Setenv("REPOSITORY", repository)
			return errors.Join(
				os.WriteFile(filepath.Join(env.WorkDir, "train.txt"), []byte(train.String()), 0o666),
				os.WriteFile(filepath.Join(env.WorkDir, "test.txt"), []byte(test.String()), 0o666),
			)
		},
		Condition: func(name string) (bool, error) {
			if name != "python" {
				return false, errors.New("no such condition")
			}
			return mustRunPython(), nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "await": await},
	})
}

// mustRunPython holds where python3 runs, and also where HANGMAN_REQUIRE_PYTHON says that it must.
func mustRunPython() bool {
	return os.Getenv("HANGMAN_REQUIRE_PYTHON") != "" || exec.Command("python3", "--version").Run() == nil
}

// madeUpWords returns 400 words that use all of a-z.
func madeUpWords() []string {
	var words []string
	for _, start := range strings.Fields("b cl d fr g h j kn m pl qu r sh t v w y z str ch") {
		for _, end := range strings.Fields("ab ack ing ox ump ell ore ist under ation eed ight ove any uffle ipper oast emble ance udge") {
			words = append(words, start+end)
		}
	}
	return words
}

// exits is exec with an exact exit code: exits CODE PROGRAM ARG...
func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits CODE PROGRAM ARG...")
	}
	code := exitOK
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("the exit code is %d, not %s", code, args[0])
	}
}

// await waits until a background command has written to a file: await FILE
func await(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 1 {
		ts.Fatalf("usage: await FILE")
	}
	const patience = 2 * time.Minute // only turns a hang into a failure
	for start := time.Now(); time.Since(start) < patience; time.Sleep(5 * time.Millisecond) {
		if info, err := os.Stat(ts.MkAbs(args[0])); err == nil && info.Size() > 0 {
			return
		}
	}
	ts.Fatalf("nothing was written to %s", args[0])
}

// writeList saves words as a list in a temporary folder and returns its path.
func writeList(t *testing.T, words []string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "words.txt")
	require.NoError(t, os.WriteFile(path, []byte(strings.Join(words, "\n")), 0o666))
	return path
}
