package report

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/cmd/internal/match"
)

func (s results) headline() string {
	rules := answer.Count(s.Lives, "life", "lives")
	if s.Lives == 0 {
		rules = "lives unknown"
	}
	if s.ShowEnds {
		rules += ", first and last letter shown"
	}
	if s.Partial {
		return fmt.Sprintf("PARTIAL RESULTS: %d of %d games for each strategy, %s", s.Games, s.Planned, rules)
	}
	return fmt.Sprintf("%s for each strategy, %s", answer.Count(s.Games, "game", "games"), rules)
}

// facts lists what a reader must know to trust the figures, each as a name and a value.
func (s results) facts() [][]string {
	var facts [][]string
	if s.Setup != nil {
		facts = s.setupFacts()
	}
	for _, strategy := range s.Strategies {
		facts = append(facts, playerFacts(strategy)...)
	}
	return append(facts, s.assumptions()...)
}

func (s results) setupFacts() [][]string {
	holding := func(games int, kind string) string {
		return fmt.Sprintf("%d of the secrets played (%s) hold a %s word", games, percent(share(games, s.Games)), kind)
	}
	training := s.TrainSet
	if s.Lang != "" {
		training += " for " + s.Lang
	}
	facts := [][]string{
		{"Training words", fmt.Sprintf("%s (%d)", training, s.TrainWords)},
		{"Test words", fmt.Sprintf("%s (%d)", s.TestSet, s.TestWords)},
		{"Seed", strconv.FormatUint(s.Seed, 10)},
		{"Overlap", holding(s.Overlap, "training")},
		{"Secret", fmt.Sprintf("%s (%s)", s.Secret, s.SecretReason)},
	}
	if s.Category != "" || s.WithCategories {
		facts = append(facts, []string{"Category", cmp.Or(s.Category, "each secret's own")})
	}
	if s.Clue != "" || s.WithClues {
		facts = append(facts, []string{"Clue", cmp.Or(s.Clue, "each secret's own")})
	}
	if s.WithEarlier {
		facts = append(facts, []string{"Earlier secrets", "each game is told those before it"})
	}
	if s.Prefer != "" {
		facts = append(facts, []string{"Preferred", s.Prefer + "; " + holding(s.PreferOverlap, "preferred")})
	}
	return facts
}

func playerFacts(p match.Player) [][]string {
	var facts [][]string
	add := func(name, format string, args ...any) {
		facts = append(facts, []string{name, fmt.Sprintf(format, args...)})
	}
	if p.ForeignNetwork {
		add("Caution", "%s's network learnt from another list than the training words", p.Name)
	}
	if p.EMWeights != nil {
		add("Fitted weights", "%s (%s, from order 1 up)", strings.Trim(fmt.Sprintf("%.3f", p.EMWeights), "[]"), p.Name)
	}
	if p.Command != "" {
		add("Solver", "%s is %s", p.Name, p.Command)
	}
	if p.Command != "" || p.FairPlay.Games() > 0 {
		add("Fair play", "%s", fairPlay(p))
	}
	if p.Source == nil {
		return facts
	}
	if p.SecretKind == "" {
		add("Log", "%s is from %s", p.Name, p.Log)
	} else {
		add("Log", "%s is from %s, with --secret %s", p.Name, p.Log, p.SecretKind)
	}
	if p.Unpaired > 0 {
		add("Not paired", "%s of %s, such as %s", answer.Count(p.Unpaired, "game", "games"), p.Name, strings.Join(p.Examples, ", "))
	}
	if p.LivesUnknown {
		add("Caution", "the log of %s states no lives, so they could not be checked", p.Name)
	}
	return facts
}

// fairPlay says what a --solver's games show about whether it has read the secrets.
func fairPlay(p match.Player) string {
	count := fmt.Sprintf("no miss in %d of %s", p.FairPlay.Flawless, answer.Count(p.FairPlay.Games(), "hard game", "hard games"))
	switch {
	case p.FairPlay.Accuses():
		return fmt.Sprintf("%s plays as if it had read the secrets (%s)", p.Name, count)
	case p.FairPlay.HasTooFewGames(), p.FairPlay.Suspects():
		return fmt.Sprintf("too few games to tell whether %s has read the secrets (%s)", p.Name, count)
	}
	return fmt.Sprintf("%s is not shown to have read the secrets (%s)", p.Name, count)
}

// assumptions says what the chances of winning assume: in one line, if the strategies agree.
func (s results) assumptions() [][]string {
	holders := map[string][]string{}
	for _, p := range s.Strategies {
		holders[p.Assumes] = append(holders[p.Assumes], p.Name)
	}
	var facts [][]string
	for _, p := range s.Strategies {
		if names := holders[p.Assumes]; p.Assumes != "" && p.Name == names[0] {
			facts = append(facts, []string{"Chance of winning", fmt.Sprintf("assumes that %s (%s)", p.Assumes, strings.Join(names, ", "))})
		}
	}
	return facts
}
