package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/simgames"
)

// A round has from shortestRound to longestRound secrets for each thread. Cores idle for part of a game at the end of
// each turn, which favours long rounds; Ctrl-C loses the round in play, which favours short ones. So within those
// bounds a round is 1/roundShare of the games already played, and an interruption loses about a quarter of the work at
// worst.
const (
	shortestRound = 4
	longestRound  = 256
	roundShare    = 4
)

// Play plays the match, and passes the games of each round to log. Even after an error or an interruption, the summary
// and the log hold only secrets that every player finished. The summary is empty if there is no such secret.
func (m *Match) Play(ctx context.Context, log func([]Entry) error) (Summary, error) {
	var players []Player
	for _, c := range m.contestants {
		players = append(players, c.Player)
	}
	tally := NewTally(m.opts.Rules, players)
	err := m.startPrograms()
	if err == nil {
		err = m.playRounds(ctx, tally, log)
	}
	m.stopPrograms()
	err = interrupted(err, tally.Games(), len(m.secrets))
	if tally.Games() == 0 {
		return Summary{}, err
	}
	return m.summary(tally), err
}

// interrupted replaces a cancellation with an error that says how far the run got. It returns any other error
// unchanged.
func interrupted(err error, played, planned int) error {
	if errors.Is(err, context.Canceled) {
		return fmt.Errorf("interrupted after %d of %d games", played, planned)
	}
	return err
}

func (m *Match) playRounds(ctx context.Context, tally *Tally, log func([]Entry) error) error {
	started, planned := time.Now(), len(m.secrets)
	for tally.Games() < planned {
		played := tally.Games()
		size := min(max(played/roundShare, shortestRound*m.opts.Threads), longestRound*m.opts.Threads, planned-played)
		left := timeLeft(time.Since(started), played, planned)
		round, playErr := m.playRound(ctx, m.secrets[played:played+size], func(share float64) {
			done := float64(played) + share*float64(size)
			m.opts.Progress(done/float64(planned), func() string { return fmt.Sprintf("%.0f of %d games%s", done, planned, left) })
		})
		if err := cmp.Or(playErr, tally.Add(round), log(round)); err != nil {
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

// playRound gives every contestant its turn at the same secrets, and returns their games secret by secret. If a
// contestant fails, the round is cut down to the secrets that it had finished.
func (m *Match) playRound(ctx context.Context, secrets []string, progress func(share float64)) ([]Entry, error) {
	turns := make([][]simgames.Outcome, len(m.contestants))
	var failure error
	for i, c := range m.contestants {
		var err error
		turns[i], err = m.takeTurn(ctx, c, secrets, func(done int) {
			progress(float64(i*len(secrets)+done) / float64(len(turns)*len(secrets)))
		})
		failure = cmp.Or(failure, err)
		secrets = secrets[:len(turns[i])]
	}

	round := make([]Entry, len(secrets)*len(turns))
	var group errgroup.Group
	group.SetLimit(m.opts.Threads)
	for i := range round {
		secret, player := i/len(turns), i%len(turns)
		group.Go(func() (err error) {
			// These games are over, and recording them takes only a few more guesses, so an interruption waits for it.
			round[i], err = m.record(context.WithoutCancel(ctx), m.contestants[player], turns[player][secret])
			return err
		})
	}
	return round, cmp.Or(failure, group.Wait())
}

// record makes the entry of a finished game, with its rivals and what it shows about fair play.
func (m *Match) record(ctx context.Context, c *contestant, played simgames.Outcome) (Entry, error) {
	entry := NewEntry(c.Name, played)
	entry.Told = m.told[played.Secret]
	entry.Earlier = nil
	entry.Settings = Settings{Lives: m.opts.Lives, ShowEnds: m.opts.ShowEnds, Lang: cmp.Or(m.setup.Lang, ownList), NetworkSaw: c.NetworkSaw}
	var rivalsErr, findingErr error
	if m.opts.Rivals && !played.Won {
		entry.Rivals, rivalsErr = m.rivals(ctx, c, played)
	}
	if c.solver != nil {
		entry.SecretKind = m.setup.Secret
	} else if !m.mayBeKnown(played.Secret) {
		entry.Finding, findingErr = m.examiner.examine(played)
	}
	return entry, cmp.Or(rivalsErr, findingErr)
}

// rivals returns the words that still fitted a lost game. It asks the loser if that scores words, and otherwise the
// first strategy that scores words.
func (m *Match) rivals(ctx context.Context, loser *contestant, lost simgames.Outcome) (*host.Rivals, error) {
	ask := func(solver *ensemble.Solver) (*host.Rivals, error) {
		return host.RivalsOf(ctx, host.Tell(solver, m.told[lost.Secret].call()), lost.Board, lost.Secret)
	}
	for _, c := range append([]*contestant{loser}, m.contestants...) {
		if c.solver != nil && c.solver.ScoresWords() {
			return ask(c.solver)
		}
	}
	if !m.opts.AllRivals {
		return nil, nil
	}
	ngram, err := m.ngram()
	if err != nil {
		return nil, err
	}
	return ask(ngram)
}

// summary returns the tally's summary, with the setup and the CPU times added.
func (m *Match) summary(tally *Tally) Summary {
	summary := tally.Summary()
	played := m.secrets[:summary.Games]
	m.setup.Overlap, m.setup.PreferOverlap = overlap(m.train, played), overlap(m.opts.Solver.Prefer, played)
	summary.Setup, summary.Partial = &m.setup, summary.Games < m.setup.Planned
	for i, c := range m.contestants {
		summary.Strategies[i].CPUPerGame = new(float64(c.cpu) / float64(time.Millisecond) / float64(c.games))
	}
	return summary
}
