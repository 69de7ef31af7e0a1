package cli

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/hangman/hangman/cmd/internal/report"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// defaultGames is the sample of held-out words: enough for about ±2.5 points.
const defaultGames = 1000

// chooseSecrets settles what is played, and what the strategies are told about it.
func (o *evalOptions) chooseSecrets(a *app, list, prefer *words.List) (*match, error) {
	m := &match{rules: report.Rules{Lives: o.lives, ShowEnds: o.showEnds}, train: list, prefer: prefer}
	m.setup = report.Setup{Seed: a.seed, TrainSet: o.source(), TestSet: sourceName(o.testSet), Lang: list.Language()}
	if prefer != nil {
		m.setup.Prefer = sourceName(o.prefer)
	}
	games := o.games
	if o.testSet == "" {
		var heldOut *words.List
		m.train, heldOut = list.Split()
		m.secrets = drawable(heldOut, a.seed)
		if len(m.secrets) == 0 || m.train.Len() == 0 {
			return nil, inputErrorf("%s has too few words (%d) to hold some out: give a --test-set", m.setup.TrainSet, list.Len())
		}
		m.setup.TestSet, games = "held out from the training list", cmp.Or(games, defaultGames)
	} else {
		secrets, err := o.readSecrets(a, list)
		if err != nil {
			return nil, inputError(err)
		}
		if m.categories, err = o.categoriesOf(secrets); err != nil {
			return nil, err
		}
		for _, secret := range secrets {
			m.secrets = append(m.secrets, secret.Text)
		}
		m.secrets = shuffled(m.secrets, a.seed)
		m.setup.Category, m.setup.WithCategories = o.category, o.withCategories
	}
	m.testSet = m.secrets
	m.setup.TrainWords, m.setup.TestWords = m.train.Len(), len(m.secrets)
	// The whole test set decides, so that --games and --seed never change how a word is played.
	m.setup.Secret, m.setup.SecretReason = o.secretKind(a, m)

	if o.games > len(m.secrets) {
		a.warn(fmt.Sprintf("--games is %d, but the test words number only %d", o.games, len(m.secrets)))
	}
	if games > 0 && games < len(m.secrets) {
		m.secrets = m.secrets[:games]
	}
	m.setup.Planned = len(m.secrets)
	return m, nil
}

// secretKind is the value of --secret, and why it has it.
func (o *evalOptions) secretKind(a *app, m *match) (kind, reason string) {
	const unlisted, anyKind = string(ensemble.SecretUnlisted), string(ensemble.SecretAny)
	overlap := 0
	for _, secret := range m.secrets {
		if holdsListedWord(m.train, secret) {
			overlap++
		}
	}
	if o.secret == unlisted && overlap > 0 {
		a.warn(fmt.Sprintf("--secret unlisted rules out the training words, yet %d of the %d test entries hold one", overlap, len(m.secrets)))
	}
	switch {
	case o.secret != "":
		return o.secret, "set by --secret"
	case overlap > 0:
		return anyKind, fmt.Sprintf("%d of the %d test entries hold a training word", overlap, len(m.secrets))
	case m.prefer != nil:
		return anyKind, "a preferred word may be the secret"
	case o.hasCategories():
		return anyKind, "a word of its category may be the secret"
	case o.testSet != "" && m.train.Language() != "":
		return anyKind, "a built-in language can know names, new words and phrases that its list lacks"
	}
	return unlisted, "no test word is a training word"
}

// drawable returns a list's words in the seed's order, less a built-in list's offensive ones. Those go
// after the shuffle, so that a change in what counts as offensive leaves the rest of a sample as it was.
func drawable(list *words.List, seed uint64) []string {
	secrets := make([]string, list.Len())
	for i := range secrets {
		secrets[i] = list.Alphabet().Spell(list.Word(i))
	}
	return slices.DeleteFunc(shuffled(secrets, seed), list.Offensive)
}

func (o *evalOptions) readSecrets(a *app, train *words.List) ([]words.Label, error) {
	in := a.in
	if o.testSet != stdinPath {
		file, err := os.Open(o.testSet)
		if err != nil {
			return nil, fmt.Errorf("--test-set: %w", err)
		}
		defer file.Close()
		in = file
	}
	return words.ReadLabelledSecrets(in, sourceName(o.testSet), o.readOptions(a, train))
}

// holdsListedWord reports whether any word of a secret, taken as a board takes it, is in the list.
func holdsListedWord(list *words.List, secret string) bool {
	var word []game.Letter
	for _, r := range list.Alphabet().Fold(secret) + " " {
		if l, ok := list.Alphabet().Letter(r); ok {
			word = append(word, l)
		} else if len(word) > 0 && list.Contains(word) {
			return true
		} else {
			word = word[:0]
		}
	}
	return false
}

// shuffled puts the secrets in the order that they are played. Even a whole test set is shuffled, so
// that an interrupted run has played a fair sample; sorting first makes the file's order irrelevant.
func shuffled(secrets []string, seed uint64) []string {
	slices.Sort(secrets)
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(secrets), func(i, j int) { secrets[i], secrets[j] = secrets[j], secrets[i] })
	return secrets
}
