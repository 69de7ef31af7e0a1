package report

import (
	"cmp"
	"slices"

	"github.com/hangman/hangman/cmd/internal/gamelog"
	"github.com/hangman/hangman/simgames"
)

const hardestKept = 20

// Tally adds up games as a log holds them, so that eval and compare cannot disagree. Its size does not
// grow with their number.
type Tally struct {
	rules   Rules
	players []Player
	scores  simgames.Tally
	assumes []string // by player
	hardest []HardWord
}

// NewTally starts an evaluation of these players.
func NewTally(rules Rules, players []Player) *Tally {
	return &Tally{rules: rules, players: players, assumes: make([]string, len(players))}
}

// Games returns the number of secrets counted so far.
func (t *Tally) Games() int { return t.scores.Games() }

// Add counts one secret, from each player's game on it.
func (t *Tally) Add(games []gamelog.Entry) error {
	outcomes := make([][]simgames.Outcome, len(games))
	for player, entry := range games {
		outcomes[player] = []simgames.Outcome{entry.Outcome()}
		t.assumes[player] = cmp.Or(t.assumes[player], entry.Assumes)
	}
	t.rank(games)
	return t.scores.Add(outcomes...)
}

// rank keeps the secrets that beat the most players and, among those, left the most blanks.
func (t *Tally) rank(games []gamelog.Entry) {
	word := HardWord{Secret: games[0].Secret}
	for _, entry := range games {
		word.Boards = append(word.Boards, entry.Pattern)
		if !entry.Won {
			word.Lost++
			word.blanks += entry.Blanks()
		}
	}
	at, _ := slices.BinarySearchFunc(t.hardest, word, func(a, b HardWord) int {
		return cmp.Or(cmp.Compare(b.Lost, a.Lost), cmp.Compare(b.blanks, a.blanks), cmp.Compare(a.Secret, b.Secret))
	})
	if word.Lost > 0 && at < hardestKept {
		t.hardest = slices.Insert(t.hardest, at, word)
		t.hardest = t.hardest[:min(len(t.hardest), hardestKept)]
	}
}

// Summary returns the results so far, without a setup or CPU times. It needs at least one game.
func (t *Tally) Summary() Summary {
	summary := Summary{
		Games: t.Games(), Rules: t.rules,
		Pairs: []Pair{}, Hardest: append([]HardWord{}, t.hardest...), // [] in JSON, never null
	}
	for i, a := range t.players {
		summary.Strategies = append(summary.Strategies, Strategy{Player: a, Score: t.scores.Score(i), Assumes: t.assumes[i]})
		for j, b := range t.players[:i] {
			summary.Pairs = append(summary.Pairs, Pair{A: a.Name, B: b.Name, Pair: t.scores.Pair(i, j)})
		}
	}
	if leader, unbeaten := summary.leader(); len(t.players) > 1 && unbeaten == nil {
		summary.Winner = leader.Name
	}
	return summary
}
