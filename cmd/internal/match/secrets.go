package match

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/words"
)

// DefaultGames is how many held-out words are played by default: enough to give a win rate to about ±2.5 points.
const DefaultGames = 1000

// chooseSecrets settles what is played, and what the players are told about it.
func (m *Match) chooseSecrets() (err error) {
	o, list := m.opts, m.opts.Solver.List
	m.setup = Setup{
		Seed: o.Seed, Lang: list.Language(), TrainSet: o.TrainName, TestSet: o.TestName, Prefer: o.PreferName,
		Category: o.Solver.Category, WithCategories: o.WithCategories, Clue: o.Solver.Clue, WithClues: o.WithClues,
		WithEarlier: o.WithEarlier,
	}
	games := o.Games
	if o.TestSet == nil {
		train, heldOut := list.Split()
		m.train, m.testSet = train, drawable(heldOut, o.Seed)
		if len(m.testSet) == 0 || train.Len() == 0 {
			return fmt.Errorf("%s has too few words (%d) to hold some out: give a --test-set", o.TrainName, list.Len())
		}
		m.setup.TestSet, games = "held out from the training list", cmp.Or(games, DefaultGames)
	} else {
		if m.told, err = o.toldOf(); err != nil {
			return err
		}
		for _, label := range o.TestSet {
			m.testSet = append(m.testSet, label.Text)
		}
		m.train, m.testSet = list, shuffled(m.testSet, o.Seed)
	}
	kind, reason := m.secretKind()
	m.setup.Secret, m.setup.SecretReason = string(kind), reason

	if o.Games > len(m.testSet) {
		m.warn("--games is %d, but the test words number only %d", o.Games, len(m.testSet))
	}
	m.secrets = m.testSet
	if games > 0 && games < len(m.testSet) {
		m.secrets = m.testSet[:games]
	}
	if o.WithEarlier {
		m.tellEarlier()
	}
	m.setup.TrainWords, m.setup.TestWords, m.setup.Planned = m.train.Len(), len(m.testSet), len(m.secrets)
	return nil
}

// secretKind returns the kind of secret that our strategies are told to expect, and the reason. The whole test set
// decides, so that the size and the seed of a sample never change how a word is played.
func (m *Match) secretKind() (kind ensemble.Secret, reason string) {
	given, known := m.opts.Solver.Secret, overlap(m.train, m.testSet)
	if given == ensemble.SecretUnlisted && known > 0 {
		m.warn("--secret unlisted rules out the training words, yet %d of the %d test entries hold one", known, len(m.testSet))
	}
	switch {
	case given != "":
		return given, "set by --secret"
	case known > 0:
		return ensemble.SecretAny, fmt.Sprintf("%d of the %d test entries hold a training word", known, len(m.testSet))
	case m.opts.Solver.Prefer != nil:
		return ensemble.SecretAny, "a preferred word may be the secret"
	case m.opts.tellsAnything():
		return ensemble.SecretAny, "a word that its category or clue points to may be the secret"
	case m.knowsUnlistedWords():
		return ensemble.SecretAny, "a built-in language can know names, new words and phrases that its list lacks"
	}
	return ensemble.SecretUnlisted, "no test word is a training word"
}

// knowsUnlistedWords reports whether our strategies know more than the training words. They do in a built-in language,
// unless the secrets are held out from its list.
func (m *Match) knowsUnlistedWords() bool { return m.opts.TestSet != nil && m.train.Language() != "" }

// drawable returns a list's words in the seed's order, without a built-in list's offensive words. They are removed
// after the shuffle, so that a change in what counts as offensive leaves the rest of a sample as it was.
func drawable(list *words.List, seed uint64) []string {
	return slices.DeleteFunc(shuffled(wordsOf(list), seed), list.Offensive)
}

func wordsOf(list *words.List) []string {
	spelled := make([]string, list.Len())
	for i := range spelled {
		spelled[i] = list.Alphabet().Spell(list.Word(i))
	}
	return spelled
}

// overlap counts the secrets that hold a word of the list, which may be nil.
func overlap(list *words.List, secrets []string) int {
	count := 0
	for _, secret := range secrets {
		if list != nil && list.ContainsAny(secret) {
			count++
		}
	}
	return count
}

// shuffled puts the secrets in the order that they are played. Even a whole test set is shuffled, so
// that an interrupted run has played a fair sample; sorting first makes the file's order irrelevant.
func shuffled(secrets []string, seed uint64) []string {
	slices.Sort(secrets)
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(secrets), func(i, j int) { secrets[i], secrets[j] = secrets[j], secrets[i] })
	return secrets
}
