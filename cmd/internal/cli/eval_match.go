package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/hangman/hangman/cmd/internal/fairplay"
	"github.com/hangman/hangman/cmd/internal/gamelog"
	"github.com/hangman/hangman/cmd/internal/report"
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

// match is an evaluation: what is played, by whom, and the results so far.
type match struct {
	setup      report.Setup
	rules      report.Rules
	train      *words.List       // what the solvers have counted
	prefer     *words.List       // nil: none
	testSet    []string          // every secret that could be drawn
	secrets    []string          // those that are played
	categories map[string]string // by secret; the players are told them
	players    []*contestant
	tally      *report.Tally
	examiner   *fairplay.Examiner // nil if no other program plays
	// These name the rivals of lost games: by strategy, and for any other player. Either may be nil.
	ownFinders  map[string]wordSolver
	otherFinder wordSolver
}

// play runs the match in rounds, in which every player has its turn at the same secrets. So however
// it ends, the tally and the log are of paired games.
func (m *match) play(ctx context.Context, a *app, log *evalLog) error {
	var players []report.Player
	for _, player := range m.players {
		players = append(players, player.Player)
	}
	m.tally = report.NewTally(m.rules, players)

	bar, started := a.newProgress(), time.Now()
	defer bar.clear()
	for m.tally.Games() < len(m.secrets) {
		played := m.tally.Games()
		size := min(max(played/roundShare, shortestRound*a.threads), longestRound*a.threads, len(m.secrets)-played)
		left := timeLeft(time.Since(started), played, len(m.secrets))
		turns, playErr := m.playRound(ctx, m.secrets[played:played+size], func(share float64) {
			done := float64(played) + share*float64(size)
			bar.show(done/float64(len(m.secrets)), func() string {
				return fmt.Sprintf("%.0f of %d games%s", done, len(m.secrets), left)
			})
		})
		games := m.entries(turns)
		rivalsErr := m.addRivals(ctx, games, turns, a.threads)
		findingsErr := m.addFindings(games, turns, a.threads)
		if err := cmp.Or(playErr, rivalsErr, findingsErr, m.count(games), log.write(games)); err != nil {
			return err
		}
	}
	return nil
}

func timeLeft(elapsed time.Duration, played, planned int) string {
	if played == 0 {
		return ""
	}
	left := elapsed / time.Duration(played) * time.Duration(planned-played)
	return fmt.Sprintf(", %v left", left.Round(time.Second))
}

// playRound returns each player's games, all on the same secrets. If one fails, those are the secrets
// that it had finished.
func (m *match) playRound(ctx context.Context, secrets []string, progress func(share float64)) ([][]simgames.Outcome, error) {
	turns := make([][]simgames.Outcome, len(m.players))
	var failure error
	for i, player := range m.players {
		var err error
		turns[i], err = player.play(ctx, m.train.Alphabet(), secrets, m.categories, simgames.Options{
			Lives: m.rules.Lives, ShowEnds: m.rules.ShowEnds,
			Progress: func(done int) { progress(float64(i*len(secrets)+done) / float64(len(turns)*len(secrets))) },
		})
		failure = cmp.Or(failure, err)
		secrets = secrets[:len(turns[i])]
	}
	for i := range turns {
		turns[i] = turns[i][:len(secrets)]
	}
	return turns, failure
}

// entries returns a round's games in the log's order.
func (m *match) entries(turns [][]simgames.Outcome) (round []gamelog.Entry) {
	for i, first := range turns[0] {
		for p, player := range m.players {
			settings := gamelog.Settings{
				Lives: m.rules.Lives, ShowEnds: m.rules.ShowEnds, SecretKind: player.secretKind,
				Lang: cmp.Or(m.setup.Lang, gamelog.OwnList), NetworkSaw: player.NetworkSaw,
			}
			entry := gamelog.NewEntry(player.Name, settings, turns[p][i])
			entry.Category = m.categories[first.Secret]
			round = append(round, entry)
		}
	}
	return round
}

// count adds a round to the tally.
func (m *match) count(round []gamelog.Entry) error {
	for games := range slices.Chunk(round, len(m.players)) {
		if err := m.tally.Add(games); err != nil {
			return err
		}
		if holdsListedWord(m.train, games[0].Secret) {
			m.setup.Overlap++
		}
		if m.prefer != nil && holdsListedWord(m.prefer, games[0].Secret) {
			m.setup.PreferOverlap++
		}
	}
	return nil
}

// finish ends the programs that played.
func (m *match) finish() {
	for _, player := range m.players {
		player.finish()
	}
}

// summary returns the results. It needs at least one game.
func (m *match) summary() report.Summary {
	summary := m.tally.Summary()
	summary.Setup, summary.Partial = &m.setup, summary.Games < m.setup.Planned
	for i, player := range m.players {
		summary.Strategies[i].CPUPerGame = new(player.cpuPerGame())
	}
	return summary
}
