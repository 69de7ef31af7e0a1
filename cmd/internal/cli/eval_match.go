package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/hangman/hangman/cmd/internal/report"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/simgames"
	"github.com/hangman/hangman/words"
)

// Secrets in a round, for each thread. Cores idle for part of a game at the end of each turn, which
// favours long rounds; Ctrl-C loses the round in play, which favours short ones. So rounds grow with
// the games already played, and an interruption loses about a quarter of the work at worst.
const (
	shortestRound = 4
	longestRound  = 256
	roundShare    = 4
)

// match is an evaluation that is ready to play.
type match struct {
	setup   report.Setup
	train   *words.List // what the solvers have counted
	secrets []string
	solvers []*ensemble.Solver
}

// play runs the match in rounds, in which every strategy has its turn at the same secrets. So however
// it ends, the tally is of paired games. It writes them to the log, if there is a path for one.
func (m *match) play(ctx context.Context, a *app, logPath string) (tally *report.Tally, err error) {
	var players []report.Player
	for _, solver := range m.solvers {
		players = append(players, describe(solver))
	}
	tally = report.NewTally(m.setup, players)

	var log io.Writer
	if logPath != "" {
		file, openErr := os.OpenFile(logPath, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666)
		if openErr != nil {
			return tally, inputErrorf("--log: %w", openErr)
		}
		defer func() { err = cmp.Or(err, file.Close()) }()
		log = file
	}

	bar, started := a.newProgress(), time.Now()
	defer bar.clear()
	for tally.Games() < len(m.secrets) {
		played := tally.Games()
		size := min(max(played/roundShare, shortestRound*a.threads), longestRound*a.threads, len(m.secrets)-played)
		left := timeLeft(time.Since(started), played, len(m.secrets))
		turns, err := m.playRound(ctx, m.secrets[played:played+size], a.threads, func(share float64) {
			done := float64(played) + share*float64(size)
			bar.show(done/float64(len(m.secrets)), func() string {
				return fmt.Sprintf("%.0f of %d games%s", done, len(m.secrets), left)
			})
		})
		if err != nil {
			return tally, err
		}
		m.count(tally, turns)
		if log != nil {
			if err := m.writeLog(log, turns); err != nil {
				return tally, err
			}
		}
	}
	return tally, nil
}

func timeLeft(elapsed time.Duration, played, planned int) string {
	if played == 0 {
		return ""
	}
	left := elapsed / time.Duration(played) * time.Duration(planned-played)
	return fmt.Sprintf(", %v left", left.Round(time.Second))
}

// turn is one strategy's part of a round.
type turn struct {
	games []simgames.Outcome
	cpu   time.Duration
}

// playRound gives each strategy all the cores in turn, so the process's CPU time is that strategy's.
func (m *match) playRound(ctx context.Context, secrets []string, threads int, progress func(share float64)) ([]turn, error) {
	turns := make([]turn, len(m.solvers))
	for i, solver := range m.solvers {
		before, beforeErr := cpuTime()
		games, err := simgames.Play(ctx, solver, solver.Alphabet(), secrets, simgames.Options{
			Lives: m.setup.Lives, Threads: threads,
			Progress: func(done int) { progress(float64(i*len(secrets)+done) / float64(len(turns)*len(secrets))) },
		})
		after, afterErr := cpuTime()
		if err := cmp.Or(err, beforeErr, afterErr); err != nil {
			return nil, fmt.Errorf("%s: %w", solver.Name(), err)
		}
		turns[i] = turn{games, after - before}
	}
	return turns, nil
}

func (m *match) count(tally *report.Tally, turns []turn) {
	for player, t := range turns {
		tally.Charge(player, t.cpu)
	}
	games := make([]simgames.Outcome, len(turns))
	for i, first := range turns[0].games {
		for player, t := range turns {
			games[player] = t.games[i]
		}
		tally.Add(games, holdsListedWord(m.train, first.Secret))
	}
}

func (m *match) writeLog(log io.Writer, turns []turn) error {
	lines := bufio.NewWriter(log)
	for i := range turns[0].games {
		for player, t := range turns {
			if err := writeJSON(lines, report.NewLogEntry(m.solvers[player].Name(), t.games[i])); err != nil {
				return err
			}
		}
	}
	return lines.Flush()
}
