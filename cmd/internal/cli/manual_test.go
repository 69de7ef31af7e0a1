package cli

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/cmd/internal/match"
)

const startPages = "../../../docs/start"

var (
	shownFile     = regexp.MustCompile("(?s)as `([^`]+)`:\n\n```\\w+\n(.*?)```")
	fencedBlock   = regexp.MustCompile("(?s)```.*?```")
	shownCommand  = regexp.MustCompile(`(?m)^    (.+?)(?: +# .*)?$`)
	shownSession  = regexp.MustCompile("(?s)```console\n\\$ hangman (.+?)\n(.*?)```")
	shownArgument = regexp.MustCompile(`"[^"]*"|\S+`)
	shownRequest  = regexp.MustCompile(`^curl -d '(.+)' http://127\.0\.0\.1:8080/(\S+)$`)
)

// openPage saves the files that a start page shows in a new folder, and returns that with the page's commands.
func openPage(t *testing.T, name string) (folder string, commands []string) {
	content, err := os.ReadFile(filepath.Join(startPages, name))
	require.NoError(t, err)
	page, folder := strings.ReplaceAll(string(content), "\r", ""), t.TempDir()
	if strings.Contains(page, "python3") && !mustRunPython() {
		t.Skip("python3 does not run")
	}
	for _, file := range shownFile.FindAllStringSubmatch(page, -1) {
		require.NoError(t, os.WriteFile(filepath.Join(folder, file[1]), []byte(file[2]), 0o666))
	}
	require.NoError(t, os.WriteFile(filepath.Join(folder, "books.txt"), []byte(madeUpSwedish()), 0o666))
	for _, command := range shownCommand.FindAllStringSubmatch(fencedBlock.ReplaceAllString(page, ""), -1) {
		commands = append(commands, command[1])
	}
	require.NotEmpty(t, commands)
	return folder, commands
}

// madeUpSwedish stands in for the long text that a reader of language.md brings. Its commonest word is "Vår".
func madeUpSwedish() string {
	swedish := strings.NewReplacer("ab", "ån", "ox", "åt", "ell", "äll", "ore", "örd")
	return swedish.Replace(strings.Join(madeUpWords(), ", ")) + strings.Repeat(". Vår 12", 500)
}

func TestTheRecipeForALanguageCountsItsWords(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs sh")
	}
	folder, commands := openPage(t, "language.md")
	assertRuns(t, folder, commands[0])
	exit, stdout, stderr := runCommand(t, "", "hint", "_å_", "--strategy", "ngram", "--train-set", filepath.Join(folder, "swedish.txt"))
	require.Equal(t, exitOK, exit, stderr)
	assert.Empty(t, stderr, "no entry is skipped or folded")
	assert.Contains(t, stdout, "Likeliest words\n  Vår ")
}

func TestTheReadmeShowsTheRealHint(t *testing.T) {
	readme, err := os.ReadFile("../../../README.md")
	require.NoError(t, err)
	shown := shownSession.FindStringSubmatch(strings.ReplaceAll(string(readme), "\r", ""))
	require.NotNil(t, shown)
	var args []string
	for _, arg := range shownArgument.FindAllString(shown[1], -1) {
		args = append(args, strings.Trim(arg, `"`))
	}
	t.Setenv("HANGMAN_LANG", "en")
	exit, stdout, stderr := runCommand(t, "", args...)
	require.Equal(t, exitOK, exit, stderr)
	assert.Equal(t, shown[2], stdout)
}

func TestTheStartPagesCommandsRun(t *testing.T) {
	if runtime.GOOS == "windows" || testing.Short() {
		t.Skip("needs sh, and takes some seconds")
	}
	t.Setenv("HANGMAN_LANG", "en")
	t.Setenv("HANGMAN_CACHE_DIR", t.TempDir())
	pages, err := os.ReadDir(startPages)
	require.NoError(t, err)
	require.NotEmpty(t, pages)
	for _, page := range pages {
		t.Run(page.Name(), func(t *testing.T) {
			t.Parallel()
			folder, commands := openPage(t, page.Name())
			var url string
			for _, command := range commands {
				switch request := shownRequest.FindStringSubmatch(command); {
				case command == "hangman serve":
					var server *exec.Cmd
					server, url = startServe(t, nil)
					t.Cleanup(func() { _ = server.Wait() }) // the end of the test has killed it
				case request != nil:
					assertAnswered(t, url+request[2], request[1])
				default:
					assertRuns(t, folder, command)
				}
			}
		})
	}
}

// assertRuns leaves any game at its first question.
func assertRuns(t *testing.T, folder, command string) {
	shell := exec.CommandContext(t.Context(), "sh", "-c", command)
	shell.Dir, shell.Stdin = folder, strings.NewReader("quit\n")
	output, err := shell.CombinedOutput()
	assert.NoError(t, err, "%s\n%s", command, output)
	assert.NotContains(t, string(output), `"error"`, command) // the stream goes on after one
}

func assertAnswered(t *testing.T, url, body string) {
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, url, strings.NewReader(body))
	require.NoError(t, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded") // as curl does
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	assert.Equal(t, http.StatusOK, response.StatusCode, "%s\n%s", body, answer)
}

func TestTheManualsPythonSolver(t *testing.T) {
	folder, _ := openPage(t, "student.md")
	script := filepath.Join(folder, "solver.py")
	code, err := os.ReadFile(script)
	require.NoError(t, err)
	assert.LessOrEqual(t, strings.Count(string(code), "\n"), 15)

	list := writeList(t, madeUpWords())
	play := func(solver string) string {
		logPath := filepath.Join(t.TempDir(), "log")
		exit, _, stderr := runCommand(t, "", "eval", "--train-set", list, "--test-set", list, "--games", "30",
			"--strategy", "none", "--solver", solver, "--solver-timeout", "2m", "--log", logPath)
		require.Equal(t, exitOK, exit, stderr)
		return logPath
	}
	bare, taught := play(fmt.Sprintf(`bare=python3 "%s"`, script)), play(fmt.Sprintf(`taught=python3 "%s" "%s"`, script, list))
	exit, stdout, stderr := runCommand(t, "", "compare", bare, taught, "--json")
	require.Equal(t, exitOK, exit, stderr)
	assert.Equal(t, "taught", decodeLines[match.Summary](t, stdout)[0].Winner)
}
