package service

import (
	"strings"
	"unicode"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/internal/language/languages"
)

// Info tells a client what it may ask for.
type Info struct {
	Version   string     `json:"version"`
	Defaults  Defaults   `json:"defaults"`
	Languages []Language `json:"languages"`
	// Categories are the usual ones of the default language, or those in the file of a list of the user's own.
	Categories []game.Category `json:"categories"`
	Strategies []string        `json:"strategies"`
	Secrets    []string        `json:"secrets"`
	Limits     Limits          `json:"limits"`
}

// Language describes a built-in language.
type Language struct {
	Code       string          `json:"code"`
	Name       string          `json:"name"`
	NativeName string          `json:"native_name"`
	Alphabet   string          `json:"alphabet"`
	Folds      Folds           `json:"folds"`
	Categories []game.Category `json:"categories"`
}

// Defaults are what a request without settings is played with.
type Defaults struct {
	Lang     string `json:"lang"` // "": a list of the user's own
	Alphabet string `json:"alphabet"`
	Folds    Folds  `json:"folds"`
	Strategy string `json:"strategy"`
	Secret   string `json:"secret"`
	Lives    int    `json:"lives"`
}

// Limits are the most of each thing.
type Limits struct {
	BoardCharacters  int `json:"board_characters"` // on a board
	WordLetters      int `json:"word_letters"`     // in one word
	Lives            int `json:"lives"`
	Top              int `json:"top"`
	Excluded         int `json:"excluded"` // words in each of "exclude" and "wrong_words"
	Count            int `json:"count"`    // of secrets in one pick
	Guesses          int `json:"guesses"`  // items in each of "guesses" and "chat"
	PrefixCharacters int `json:"prefix_characters"`
	PlayBytes        int `json:"play_bytes"`    // in a request to the referee
	RequestBytes     int `json:"request_bytes"` // in any other request
	Workers          int `json:"workers"`       // guesses computed at once
	Waiting          int `json:"waiting"`       // requests that may wait for a worker
	Solvers          int `json:"solvers"`       // kept beside the default
}

// Info describes the service. It loads nothing.
func (s *Service) Info() Info {
	c := s.config
	return Info{
		Version: c.Version,
		Defaults: Defaults{
			Lang:     c.Default.List().Language(),
			Alphabet: c.Default.List().Alphabet().String(),
			Folds:    foldsOf(c.Default.List().Alphabet()),
			Strategy: c.Default.Name(),
			Secret:   string(c.Secret),
			Lives:    c.Lives,
		},
		Languages:  builtinLanguages(),
		Categories: defaultCategories(c.Default),
		Strategies: ensemble.Names(),
		Secrets:    ensemble.SecretKinds(),
		Limits: Limits{
			BoardCharacters:  game.MaxPhraseLength,
			WordLetters:      game.MaxWordLength,
			Lives:            game.MaxLives,
			Top:              ensemble.MaxWords,
			Excluded:         game.MaxExcluded,
			Count:            host.MaxCount,
			Guesses:          maxGuesses,
			PrefixCharacters: maxPrefixLength,
			PlayBytes:        maxPlayBytes,
			RequestBytes:     MaxRequestBytes,
			Workers:          c.Workers,
			Waiting:          maxWaiting,
			Solvers:          c.Solvers,
		},
	}
}

func defaultCategories(solver Solver) []game.Category {
	if code := solver.List().Language(); code != "" {
		return languages.Categories(code)
	}
	return solver.Categories()
}

func builtinLanguages() (all []Language) {
	for _, code := range languages.Codes() {
		language := languages.Find(code)
		all = append(all, Language{
			Code: code, Name: language.Name, NativeName: language.NativeName,
			Alphabet: language.Alphabet.String(), Folds: foldsOf(language.Alphabet), Categories: languages.Categories(code),
		})
	}
	return all
}

// Folds says how an alphabet plays the small letters of European keyboards that it lacks, such as "é" as "e".
type Folds map[string]string

// markedLetters holds those of Latin-1 and Latin Extended-A, and the Cyrillic ones that follow the plain alphabet.
var markedLetters = [][2]rune{{'ß', 'ž'}, {'ѐ', 'џ'}}

func foldsOf(alphabet game.Alphabet) Folds {
	folds := Folds{}
	for _, span := range markedLetters {
		for letter := span[0]; letter <= span[1]; letter++ {
			played := alphabet.Fold(string(letter))
			if unicode.IsLower(letter) && played != string(letter) && strings.Trim(played, alphabet.String()) == "" {
				folds[string(letter)] = played
			}
		}
	}
	return folds
}
