package cli

import (
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/hangman/hangman/cmd/internal/fairplay"
	"github.com/hangman/hangman/cmd/internal/gamelog"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/simgames"
)

// newExaminer returns what checks the games of each --solver. Its reference is ngram, which has no network that could
// have seen a secret.
func (o *evalOptions) newExaminer(m *match, ngram wordSolver) *fairplay.Examiner {
	// Only unlisted secrets are examined, so the reference is told that, whatever --secret says.
	call := ensemble.Call{Secret: ensemble.SecretUnlisted, Brief: true}
	if o.testSet != "" && m.train.Language() != "" {
		call.Secret = ensemble.SecretAny // a built-in language knows more words than it lists
	}
	reference := strategyFunc(func(ctx context.Context, board game.Board) (game.Guess, error) {
		return ngram.GuessContext(ctx, board, call)
	})
	return fairplay.NewExaminer(m.train, m.testSet, reference)
}

// addFindings examines the games of other programs. The entries are those of the outcomes, secret by secret.
func (m *match) addFindings(entries []gamelog.Entry, turns [][]simgames.Outcome, threads int) error {
	var group errgroup.Group
	group.SetLimit(threads)
	for i := range entries {
		player, secret := i%len(turns), i/len(turns)
		played := turns[player][secret]
		if m.players[player].program == nil || m.mayBeKnown(played.Secret) {
			continue
		}
		group.Go(func() (err error) {
			entries[i].Finding, err = m.examiner.Examine(played)
			return err
		})
	}
	return group.Wait()
}

// mayBeKnown reports whether an honest solver could know a secret, or a part of it, from what it was given.
func (m *match) mayBeKnown(secret string) bool {
	preferred := m.prefer != nil && holdsListedWord(m.prefer, secret)
	return preferred || m.categories[secret] != "" || holdsListedWord(m.train, secret)
}
