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
func (o *evalOptions) chooseSecrets(a *app, list *words.List) (*match, error) {
	setup := report.Setup{Seed: a.seed, TrainSet: sourceName(o.trainSet), TestSet: sourceName(o.testSet)}
	var secrets []string
	var err error
	train, games := list, o.games
	if o.testSet == "" {
		setup.TestSet, games = "held out from the training list", cmp.Or(games, defaultGames)
		if train, secrets = holdOut(list); len(secrets) == 0 || train.Len() == 0 {
			return nil, inputErrorf("%s has too few words (%d) to hold some out: give a --test-set", setup.TrainSet, list.Len())
		}
	} else if secrets, err = o.readSecrets(a, list.Alphabet()); err != nil {
		return nil, inputError(err)
	}
	setup.TrainWords, setup.TestWords = train.Len(), len(secrets)

	// The whole test set decides, so that --games and --seed never change how a word is played.
	overlap := 0
	for _, secret := range secrets {
		if holdsListedWord(train, secret) {
			overlap++
		}
	}
	switch {
	case o.secret != "":
		setup.Secret, setup.SecretReason = o.secret, "set by --secret"
	case overlap == 0:
		setup.Secret, setup.SecretReason = string(ensemble.SecretUnlisted), "no test word is a training word"
	default:
		setup.Secret = string(ensemble.SecretAny)
		setup.SecretReason = fmt.Sprintf("%d of the %d test entries hold a training word", overlap, len(secrets))
	}
	if o.secret == string(ensemble.SecretUnlisted) && overlap > 0 {
		a.warn(fmt.Sprintf("--secret unlisted rules out the training words, yet %d of the %d test entries hold one", overlap, len(secrets)))
	}
	if o.games > len(secrets) {
		a.warn(fmt.Sprintf("--games is %d, but the test words number only %d", o.games, len(secrets)))
	}

	secrets = sample(secrets, cmp.Or(games, len(secrets)), a.seed)
	setup.Planned = len(secrets)
	return &match{setup: setup, rules: report.Rules{Lives: o.lives, ShowEnds: o.showEnds}, train: train, secrets: secrets}, nil
}

func holdOut(list *words.List) (train *words.List, secrets []string) {
	train, heldOut := list.Split()
	for i := range heldOut.Len() {
		secrets = append(secrets, list.Alphabet().Spell(heldOut.Word(i)))
	}
	return train, secrets
}

func (o *evalOptions) readSecrets(a *app, alphabet game.Alphabet) ([]string, error) {
	in := a.in
	if o.testSet != stdinPath {
		file, err := os.Open(o.testSet)
		if err != nil {
			return nil, fmt.Errorf("--test-set: %w", err)
		}
		defer file.Close()
		in = file
	}
	return words.ReadSecrets(in, sourceName(o.testSet), words.Options{Alphabet: alphabet, Warn: a.warn})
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

// sample shuffles the secrets and returns the first n. Even a whole test set is shuffled, so that an
// interrupted run has played a fair sample; sorting first makes the file's order irrelevant.
func sample(secrets []string, n int, seed uint64) []string {
	slices.Sort(secrets)
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(secrets), func(i, j int) { secrets[i], secrets[j] = secrets[j], secrets[i] })
	return secrets[:min(n, len(secrets))]
}
