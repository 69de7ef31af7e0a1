package gamelog

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// Pairing is the games that several runs have in common.
type Pairing struct {
	Lives    int // 0 if no run tells
	ShowEnds bool
	Players  []Player
}

// Player is a run in a [Pairing].
type Player struct {
	*Run
	Name     string   // the strategy's, with its log's in front where two logs have that strategy
	Paired   []Entry  // of the same secrets, in the same order, for every player
	Unpaired []string // its secrets that some other player lacks
}

// Pair keeps the secrets that every run has played. It refuses runs whose rules differ.
func Pair(runs []*Run) (Pairing, error) {
	pairing := Pairing{ShowEnds: runs[0].ShowEnds}
	for _, run := range runs {
		for _, other := range runs {
			if err := run.checkRules(other); err != nil {
				return Pairing{}, err
			}
		}
		pairing.Lives = max(pairing.Lives, run.Lives)
	}
	common, err := commonSecrets(runs)
	if err != nil {
		return Pairing{}, err
	}
	for i, name := range distinctNames(runs) {
		player := Player{Run: runs[i], Name: name}
		for _, secret := range common {
			player.Paired = append(player.Paired, player.games[player.bySecret[secret]])
		}
		for _, entry := range player.games {
			if slices.ContainsFunc(runs, func(r *Run) bool { return !r.played(entry.Secret) }) {
				player.Unpaired = append(player.Unpaired, entry.Secret)
			}
		}
		pairing.Players = append(pairing.Players, player)
	}
	return pairing, nil
}

func (r *Run) title() string { return r.Strategy + " in " + r.Log }

func (r *Run) played(secret string) bool {
	_, ok := r.bySecret[secret]
	return ok
}

func (r *Run) checkRules(other *Run) error {
	const refusal = "games under other rules cannot be compared: "
	switch {
	case r.ShowEnds && !other.ShowEnds:
		return fmt.Errorf(refusal+"%s was played with --show-ends, and %s without", r.title(), other.title())
	case r.Lives != 0 && other.Lives != 0 && other.Lives != r.Lives:
		return fmt.Errorf(refusal+"lives were %d for %s, and %d for %s", r.Lives, r.title(), other.Lives, other.title())
	}
	return nil
}

// commonSecrets keeps the first run's order, so that one log gives exactly the figures that eval gave.
func commonSecrets(runs []*Run) ([]string, error) {
	var common []string
	for _, entry := range runs[0].games {
		common = append(common, entry.Secret)
	}
	for _, run := range runs[1:] {
		common = slices.DeleteFunc(common, func(secret string) bool { return !run.played(secret) })
		if len(common) == 0 {
			return nil, fmt.Errorf("no secret is in every log: %s has none in common with those before it; "+
				"give each eval the same --test-set, --games and --seed", run.title())
		}
	}
	return common, nil
}

// distinctNames gives each run the shortest name that no other has.
func distinctNames(runs []*Run) []string {
	names := make([]string, len(runs))
	for i, run := range runs {
		names[i] = run.Strategy
	}
	lengthen := func(longer func(i int) string) {
		before := slices.Clone(names)
		for i, name := range before {
			if slices.Contains(before[:i], name) || slices.Contains(before[i+1:], name) {
				names[i] = longer(i)
			}
		}
	}
	lengthen(func(i int) string {
		file := filepath.Base(runs[i].Log)
		return strings.TrimSuffix(file, filepath.Ext(file)) + ":" + runs[i].Strategy
	})
	lengthen(func(i int) string { return runs[i].Log + ":" + runs[i].Strategy })
	lengthen(func(i int) string { return fmt.Sprintf("%s#%d", names[i], i+1) }) // one file, named twice
	return names
}
