package match

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// unpairedExamples is how many unpaired secrets a summary names: enough to show what kind was left out.
const unpairedExamples = 3

// Compare sums up the games on the secrets that every run has played. It refuses runs whose rules differ.
func Compare(runs []*Run) (Summary, error) {
	rules := Rules{ShowEnds: runs[0].ShowEnds}
	for _, run := range runs {
		for _, other := range runs {
			if err := run.checkRules(other); err != nil {
				return Summary{}, err
			}
		}
		rules.Lives = max(rules.Lives, run.Lives)
	}
	common, err := commonSecrets(runs)
	if err != nil {
		return Summary{}, err
	}
	var players []Player
	for i, name := range distinctNames(runs) {
		players = append(players, runs[i].playerAmong(runs, name))
	}
	tally, games := NewTally(rules, players), make([]Entry, len(runs))
	for _, secret := range common {
		for i, run := range runs {
			games[i] = run.games[secret]
		}
		if err := tally.Add(games); err != nil {
			return Summary{}, err
		}
	}
	return tally.Summary(), nil
}

// playerAmong describes the run's strategy, and counts its unpaired games: those on secrets that some other run lacks.
func (r *Run) playerAmong(runs []*Run, name string) Player {
	source := &Source{Log: r.Log, SecretKind: r.SecretKind, LivesUnknown: r.Lives == 0}
	player := Player{Name: name, NetworkSaw: r.NetworkSaw, Source: source}
	for _, secret := range r.secrets {
		if !slices.ContainsFunc(runs, func(other *Run) bool { return !other.played(secret) }) {
			continue
		}
		source.Unpaired++
		if source.Unpaired <= unpairedExamples {
			source.Examples = append(source.Examples, secret)
		}
		// Unpaired games count as evidence too. Otherwise a comparison with a short log would clear a cheat.
		player.FairPlay.add(r.games[secret].Finding)
	}
	return player
}

func (r *Run) title() string { return r.Strategy + " in " + r.Log }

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

// commonSecrets returns the secrets that every run has played. It keeps the first run's order, so that comparing a
// single log gives exactly the figures that eval gave.
func commonSecrets(runs []*Run) ([]string, error) {
	common := slices.Clone(runs[0].secrets)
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
