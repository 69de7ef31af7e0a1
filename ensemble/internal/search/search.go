// Package search is the player's last stage: it picks a letter by playing games out against weighted scenarios, which
// are ways to fill the blanks. Its budget counts work and not time, so a move depends on the board alone.
package search

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/game"
)

// Breadth says how widely to search.
type Breadth struct {
	// Search tries at most Letters of the likeliest letters, and only letters whose chance is no more than Within below
	// the best.
	Letters int
	Within  float64
	// Scenarios is the largest number of scenarios that games are played out against.
	Scenarios int
	// Entropy is the belief's entropy, in nats, from which no rollouts are played. Beyond it a sample is far easier to
	// tell apart than all the possible secrets are, so rollouts say nothing about the real game.
	Entropy float64
	// Caution is how much a letter's lower chance counts against the gain that rollouts see in
	// it, since part of that gain is the luck of the sample.
	Caution float64
	// Effort sets how often a rollout may stray from the likeliest letter. It may stray n times if the number of
	// scenarios, times discrepancyCost to the power n, is at most Effort.
	Effort int
}

// The breadth for each kind of candidate. Made-up words are only a sample of the words that fit. Listed words can all
// be tried, so a game played out against them is the real game, and even an unlikely letter may prove the best. Known
// words are a built-in language's whole vocabulary: there are many more of them, and their chances are less sure.
var (
	AmongMadeUp = Breadth{Letters: 5, Within: 0.2, Scenarios: 1000, Entropy: 7.5, Caution: 0.02}
	AmongKnown  = Breadth{Letters: 6, Within: 1, Scenarios: 2500, Entropy: 7.5, Caution: 0.002, Effort: 1000}
	AmongListed = Breadth{Letters: 8, Within: 1, Scenarios: 12000, Entropy: 9.4, Caution: 0.002, Effort: 30000}
)

// informationWorth is the chance of a hit that is worth giving up for a nat about the secret.
const informationWorth = 0.1

// Work counts the times that a scenario is sorted by a guess's outcome. A scenario with many blanks counts extra.
type Work int

// Budget is the work that a move may take: about a tenth of a second on a laptop.
const Budget Work = 4_000_000

// Move is a letter, and what search knows about it.
type Move struct {
	Letter game.Letter
	// Value is the share of the scenarios that its rollouts won: exactly 1 if they won all. It is set
	// only if Valued.
	Value  float64
	Valued bool
	// Sound says that the scenarios were every secret that the prior allows, so that Value is exact.
	Sound bool
	// Values holds the Value of each letter that was played out.
	Values []game.Ranked
	Work   Work // spent
}

// Choose picks among a belief's likeliest letters. It returns an error only if ctx is cancelled.
//
// If the budget runs out, the rollouts are played again with no discrepancies. If it runs out again, the move is chosen
// without rollouts.
func Choose(ctx context.Context, b *propose.Belief, breadth Breadth, budget Work) (Move, error) {
	rivals := breadth.rivals(b.Letters)
	sound := b.Exact && b.Size() <= breadth.Scenarios
	if len(rivals) == 1 && !sound {
		return Move{Letter: rivals[0].Letter}, nil
	}
	r := newRollout(ctx, b.Scenarios(breadth.Scenarios))
	var losses []float64
	if b.Entropy < breadth.Entropy {
		var err error
		if losses, err = r.compare(b.Board, rivals, breadth.discrepancies(len(r.scenarios)), budget); err != nil {
			return Move{}, err
		}
	}

	// A sure win is never traded for a likelier hit.
	sureWin := sound && slices.Contains(losses, 0)
	best, top := Move{}, math.Inf(-1)
	for i, rival := range rivals {
		move := Move{Letter: rival.Letter, Work: r.work}
		if losses != nil {
			move.Value, move.Valued, move.Sound = valueOf(losses[i]), true, sound
		}
		merit := move.Value + breadth.Caution*(rival.Score+informationWorth*information(r.scenarios, rival.Letter))
		if merit > top && (!sureWin || move.Value == 1) {
			best, top = move, merit
		}
	}
	for i, loss := range losses {
		best.Values = append(best.Values, game.Ranked{Letter: rivals[i].Letter, Score: valueOf(loss)})
	}
	return best, nil
}

// valueOf returns the share of scenarios won, given the weight lost. It is 1 only if nothing is lost.
func valueOf(loss float64) float64 {
	if loss == 0 {
		return 1
	}
	return max(0, min(1-loss, math.Nextafter(1, 0)))
}

// rivals returns the letters to try, of those ranked by their chance.
func (b Breadth) rivals(ranked []game.Ranked) []game.Ranked {
	const hopeless = 2e-4 // no secret of the sample has the letter
	if ranked[0].Score == 1 {
		return ranked[:1] // a certain hit costs nothing
	}
	n := 1
	for n < min(b.Letters, len(ranked)) && ranked[n].Score > hopeless && ranked[0].Score-ranked[n].Score <= b.Within {
		n++
	}
	return ranked[:n]
}

func (b Breadth) discrepancies(scenarios int) (n int) {
	for effort := scenarios * discrepancyCost; effort <= b.Effort; effort *= discrepancyCost {
		n++
	}
	return n
}

// compare returns the weight that each letter loses, or nil if the budget runs out.
func (r *rollout) compare(board game.Board, letters []game.Ranked, discrepancies int, budget Work) ([]float64, error) {
	if discrepancies > 0 {
		losses, err := r.tryEach(board, letters, discrepancies, budget*2/3)
		if !errors.Is(err, errOverBudget) {
			return losses, err
		}
	}
	losses, err := r.tryEach(board, letters, 0, budget)
	if errors.Is(err, errOverBudget) {
		return nil, nil
	}
	return losses, err
}
