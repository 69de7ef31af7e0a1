package match

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/cmd/internal/match/shell"
	"github.com/hangman/hangman/game"
)

// patience only turns a hang into a failure.
const patience = 2 * time.Minute

// TestMain lets the test binary stand in for a solver, on any system.
func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == "act" {
		act(os.Args[2])
		return
	}
	os.Exit(m.Run())
}

// act plays a part. It copies each request to standard error.
func act(part string) {
	if part == "sleep" {
		time.Sleep(2 * patience)
	}
	if part == "crash" || part == "hang" {
		child := exec.Command(os.Args[0], "act", "sleep")
		child.Stdout, child.Stderr = os.Stdout, os.Stderr
		if err := child.Start(); err != nil {
			panic(err)
		}
	}
	for requests := bufio.NewScanner(os.Stdin); requests.Scan(); {
		fmt.Fprintln(os.Stderr, requests.Text())
		switch part {
		case "crash":
			os.Exit(3)
		case "hang":
			time.Sleep(2 * patience)
		case "flood":
			fmt.Print(strings.Repeat("e", shell.MaxAnswerBytes+1))
		default:
			fmt.Print(`{"letter": "e"}` + "\r\n")
		}
	}
}

// start returns a solver that plays a part, and its standard error. That ends only when every process
// that the solver started has ended.
func start(t *testing.T, part string, timeout time.Duration) (*program, *bufio.Reader) {
	t.Helper()
	messages, theirs, err := os.Pipe()
	require.NoError(t, err)
	defer theirs.Close()
	t.Cleanup(func() { messages.Close() })
	_ = messages.SetReadDeadline(time.Now().Add(patience)) // Windows has none for pipes
	process, err := shell.Start(fmt.Sprintf(`"%s" act %s`, os.Args[0], part), theirs)
	require.NoError(t, err)
	return &program{process, timeout}, bufio.NewReader(messages)
}

// finish returns the rest of the solver's messages, and fails the test if it leaves a process behind.
func finish(t *testing.T, solver *program, messages io.Reader) string {
	t.Helper()
	solver.Close()
	rest, err := io.ReadAll(messages)
	require.NoError(t, err)
	return string(rest)
}

func testBoard(t *testing.T) game.Board {
	t.Helper()
	board, err := game.NewBoardWith(game.English(), "b_a_", "zx", game.DefaultLives, game.Rules{Given: "b"})
	require.NoError(t, err)
	return board
}

const testRequest = `{"pattern":"b_a_","wrong":"xz","given":"b"}`

func TestSolverIsToldOnlyTheBoard(t *testing.T) {
	solver, messages := start(t, "plain", patience)
	guess, err := solver.guess(t.Context(), testBoard(t), Told{})
	require.NoError(t, err)
	assert.Equal(t, game.Guess{Letter: 'e' - 'a', Stage: defaultStage}, guess)
	assert.Equal(t, testRequest+"\n", finish(t, solver, messages))
}

func TestOtherLivesAndWhatIsToldAreSent(t *testing.T) {
	board, err := game.NewBoard(game.English(), "b_a_", "zx", 9)
	require.NoError(t, err)
	solver, messages := start(t, "plain", patience)
	_, err = solver.guess(t.Context(), board, Told{Category: "birds"})
	require.NoError(t, err)
	assert.Equal(t, `{"pattern":"b_a_","wrong":"xz","lives":9,"category":"birds"}`+"\n", finish(t, solver, messages))
}

func TestFailuresNameTheBoardAndLeaveNoProcess(t *testing.T) {
	for _, c := range []struct {
		part, want string
		timeout    time.Duration
	}{
		{"crash", "it exited without an answer (exit status 3)", patience},
		{"hang", "it timed out, with no answer in 50ms", 50 * time.Millisecond},
		{"flood", "it answered with a line of more than 1 MiB", patience},
	} {
		solver, messages := start(t, c.part, c.timeout)
		_, err := solver.guess(t.Context(), testBoard(t), Told{})
		assert.ErrorContains(t, err, "asked "+testRequest+", "+c.want)
		finish(t, solver, messages)
	}
}

func TestCancellingDoesNotWaitForTheAnswer(t *testing.T) {
	solver, messages := start(t, "hang", patience)
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		_, _ = messages.ReadString('\n') // it has its child and the board
		cancel()
	}()
	_, err := solver.guess(ctx, testBoard(t), Told{})
	assert.ErrorIs(t, err, context.Canceled)
	finish(t, solver, messages)
}

func TestAnswersCarryTheirChances(t *testing.T) {
	guess, err := readAnswer([]byte(`{"letter": "B", "letters": [{"letter": "e", "chance": 0.9}, {"letter": "B", "chance": 0.5}],
		"stage": "mine", "win_chance": 0, "assumes": "luck", "mood": ["good"]}`), testBoard(t))
	require.NoError(t, err)
	assert.Equal(t, game.Guess{
		Letter: 1, Stage: "mine", Chances: true, Letters: []game.Ranked{{Letter: 1, Score: 0.5}}, Words: []game.Candidate{{}}, Assumes: "luck",
	}, guess)
}

func TestBadAnswers(t *testing.T) {
	for line, want := range map[string]string{
		`loading...`:                        "not a JSON object: `loading...`",
		``:                                  "not a JSON object: ``",
		`{'letter': 'e'}`:                   "not a JSON object",
		`{"guess": "e"}`:                    `no "letter"`,
		`{"letter": 4}`:                     `a JSON number in the field "letter"`,
		`{"error": "too hard"}`:             "the error `too hard`",
		`{"letter": "a"}`:                   "illegal guess `a`: that letter was already guessed",
		`{"letter": "x"}`:                   "already guessed",
		`{"letter": "beat"}`:                "a guess is one letter",
		`{"letter": "ж"}`:                   "not in the alphabet",
		`{"letter": "e", "win_chance": 80}`: `"win_chance" of 80`,
	} {
		_, err := readAnswer([]byte(line), testBoard(t))
		assert.ErrorContains(t, err, want, line)
	}
}
