package cli

import (
	"slices"
	"strings"

	"github.com/hangman/hangman/cmd/internal/gamelog"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/words"
)

// maskFor returns what hides the offensive words of the runs' languages. A user's own list has no language, so
// its secrets are shown as eval shows them.
func maskFor(runs []*gamelog.Run) (func(string) string, error) {
	lists := builtinLists{}
	var masks []*words.List
	for _, run := range runs {
		list, err := lists.of(run)
		if err != nil {
			return nil, err
		}
		if list != nil && !slices.Contains(masks, list) {
			masks = append(masks, list)
		}
	}
	return func(text string) string {
		for _, list := range masks {
			text = list.Mask(text)
		}
		return text
	}, nil
}

// builtinLists holds the lists that have been loaded, by their languages' codes.
type builtinLists map[string]*words.List

// of returns the list of a run's language, or nil if it has none. Where the log does not name a language that is
// built in here, it is the first one that knows most of the secrets.
func (b builtinLists) of(run *gamelog.Run) (*words.List, error) {
	if run.Lang == gamelog.OwnList {
		return nil, nil
	}
	if slices.Contains(languages.Codes(), run.Lang) {
		return b.load(run.Lang)
	}
	for _, code := range languages.Codes() {
		list, err := b.load(code)
		if err != nil || knowsMost(list, run.Secrets()) {
			return list, err
		}
	}
	return nil, nil
}

func (b builtinLists) load(code string) (list *words.List, err error) {
	if b[code] == nil {
		b[code], err = languages.Load(code)
	}
	return b[code], err
}

// knowsMost reports whether the list holds more than half of the words in the secrets.
func knowsMost(list *words.List, secrets []string) bool {
	known, all := 0, 0
	for _, secret := range secrets {
		for _, word := range strings.Fields(secret) {
			all++
			if holdsListedWord(list, word) {
				known++
			}
		}
	}
	return 2*known > all
}
