package match

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/hangman/hangman/simgames"
)

const hardestKept = 20

// Tally adds up games in the form that a log holds them, so that eval and compare cannot disagree. Its memory does not
// grow with the number of games.
type Tally struct {
	rules   Rules
	players []Player
	scores  simgames.Tally
	assumes []map[string]int // by player: the games that began with each assumption
	hardest []HardWord
}

// NewTally starts an evaluation of these players.
func NewTally(rules Rules, players []Player) *Tally {
	t := &Tally{rules: rules, players: slices.Clone(players)}
	for range players {
		t.assumes = append(t.assumes, map[string]int{})
	}
	return t
}

// Games returns the number of secrets counted so far.
func (t *Tally) Games() int { return t.scores.Games() }

// Add counts games. They must be grouped by secret, with each secret's games in the order of the players.
func (t *Tally) Add(games []Entry) error {
	outcomes := make([][]simgames.Outcome, len(t.players))
	for onOneSecret := range slices.Chunk(games, len(t.players)) {
		t.keepIfHard(onOneSecret)
		for player, entry := range onOneSecret {
			outcomes[player] = append(outcomes[player], entry.outcome())
			t.players[player].FairPlay.add(entry.Finding)
			if entry.Assumes != "" {
				t.assumes[player][entry.Assumes]++
			}
		}
	}
	return t.scores.Add(outcomes...)
}

// keepIfHard takes the games on one secret, and keeps the secret if it is among the hardest so far. The hardest secrets
// beat the most players and, among those, left the most blanks.
func (t *Tally) keepIfHard(games []Entry) {
	word := HardWord{Secret: games[0].Secret}
	for _, entry := range games {
		word.Boards, word.Rivals = append(word.Boards, entry.Pattern), append(word.Rivals, entry.Rivals)
		if !entry.Won {
			word.Lost++
			word.blanks += strings.Count(entry.Pattern, "_")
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
		a.Score, a.Assumes, a.Unranked = t.scores.Score(i), commonest(t.assumes[i]), a.whyUnranked()
		for j, b := range summary.Strategies {
			if a.Unranked == nil && b.Unranked == nil {
				summary.Pairs = append(summary.Pairs, Pair{A: a.Name, B: b.Name, Pair: t.scores.Pair(i, j)})
			}
		}
		summary.Strategies = append(summary.Strategies, a)
	}
	if len(summary.Pairs) == 0 {
		return summary
	}
	if leader, unbeaten := summary.Leader(); unbeaten == nil && !leader.FairPlay.Suspects() {
		summary.Winner = leader.Name
	}
	return summary
}

// commonest returns the assumption with the highest count. It thus ignores what a strategy assumes on a rare board,
// such as one that no listed word fits.
func commonest(counts map[string]int) string {
	var best string
	for _, text := range slices.Sorted(maps.Keys(counts)) {
		if counts[text] > counts[best] {
			best = text
		}
	}
	return best
}
