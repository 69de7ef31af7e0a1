package service

import (
	"strings"
	"unicode"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/internal/language/languages"
)

// Info describes the server: its defaults, its limits, and the choices that a request has.
type Info struct {
	Version   string     `json:"version"`
	Defaults  Defaults   `json:"defaults"`
	Languages []Language `json:"languages"`
	// Categories are the usual categories of the default language. If the server plays with the user's own word list,
	// they are the categories in that list's file.
	Categories []game.Category `json:"categories"`
	Strategies []string        `json:"strategies"`
	// Secrets holds the values that a request's field "secret" may take.
	Secrets []string `json:"secrets"`
	Limits  Limits   `json:"limits"`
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

// Defaults are the settings that apply when a request leaves them out.
type Defaults struct {
	// Lang is the code of the default language, or "" if the server plays with the user's own word list.
	Lang     string `json:"lang"`
	Alphabet string `json:"alphabet"`
	Folds    Folds  `json:"folds"`
	Strategy string `json:"strategy"`
	Secret   string `json:"secret"`
	Lives    int    `json:"lives"`
}

// Limits are the largest sizes and counts that the server allows.
type Limits struct {
	BoardCharacters  int `json:"board_characters"` // the most characters on a board
	WordLetters      int `json:"word_letters"`     // the most letters in one word
	Lives            int `json:"lives"`
	Top              int `json:"top"`
	Excluded         int `json:"excluded"` // the most words in each of "exclude" and "wrong_words"
	Count            int `json:"count"`    // the most secrets in one pick
	Guesses          int `json:"guesses"`  // the most items in each of "guesses" and "chat"
	PrefixCharacters int `json:"prefix_characters"`
	PlayBytes        int `json:"play_bytes"`    // the most bytes in a request to /api/play
	RequestBytes     int `json:"request_bytes"` // the most bytes in any other request
	Workers          int `json:"workers"`       // how many guesses are computed at once
	Waiting          int `json:"waiting"`       // how many requests may wait for a worker
	Solvers          int `json:"solvers"`       // how many solvers stay loaded besides the default solver
}

// Info describes the service. It loads no solver.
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

// Folds maps lower-case European letters that an alphabet lacks to the letters that are played instead, such as "é" to
// "e".
type Folds map[string]string

// markedLetters holds the ranges of letters that [Folds] covers: those of Latin-1 and Latin Extended-A, and the
// Cyrillic letters that follow the basic alphabet in Unicode.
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
