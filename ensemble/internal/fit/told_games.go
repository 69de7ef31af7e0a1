package main

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/language/folders"
	"github.com/hangman/hangman/internal/meaning"
	"github.com/hangman/hangman/internal/spelling/kneserney"
)

// secretGroup is the secrets of one game that share a category and a clue.
type secretGroup struct {
	*loadedLanguage
	language.Told
	game    string
	secrets []string // as they are played
}

// weight returns the weight of each secret in the group. A large group counts more than a small one, but not in
// proportion, since one person wrote it.
func (t *secretGroup) weight() float64 { return 1 / math.Sqrt(float64(len(t.secrets))) }

func (t *secretGroup) texts() meaning.Told {
	x := t.Meanings()
	return meaning.Tell(x.Parse(t.Category), x.Parse(t.Clue))
}

// loadedLanguage is a language, with the indexes and models that fitting needs.
type loadedLanguage struct {
	*language.Language
	byLetters map[string][]meaning.TermID // its terms, by their letters without spaces or signs
	known     map[*language.Prior]prior.Source
	spelling  *kneserney.Model
}

// languageCache loads each language once.
type languageCache map[string]*loadedLanguage

func (all languageCache) of(code string) *loadedLanguage {
	if all[code] == nil {
		lang := lab.Must(language.Of(lab.Must(folders.Load(code))))
		s := &loadedLanguage{Language: lang, byLetters: map[string][]meaning.TermID{}, spelling: kneserney.Sketch(lang.List)}
		s.known = map[*language.Prior]prior.Source{lang.Alone: prior.Known(lang, lang.Alone.Mixture), lang.InPhrase: prior.Known(lang, lang.InPhrase.Mixture)}
		for id, term := range s.Meanings().Terms {
			if letters := s.letters(term.Text); !term.Barred {
				s.byLetters[letters] = append(s.byLetters[letters], meaning.TermID(id))
			}
		}
		all[code] = s
	}
	return all[code]
}

func (s *loadedLanguage) letters(text string) string {
	return strings.Join(strings.FieldsFunc(s.List.Alphabet().Fold(text), func(r rune) bool { return !game.IsLetter(r) }), "")
}

// toldColumns is the header of a file of games. The clue may be empty.
var toldColumns = []string{"game", "lang", "category", "secret", "clue"}

// readGames returns a group for each category of each game in a file, and a group for each clue.
func (all languageCache) readGames(path string) (categories, clues []*secretGroup, err error) {
	for i, line := range strings.Split(strings.TrimRight(string(lab.Must(os.ReadFile(path))), "\n"), "\n") {
		row := strings.Split(line, "\t")
		if len(row) != len(toldColumns) || i == 0 && !slices.Equal(row, toldColumns) {
			return nil, nil, fmt.Errorf("%s, line %d: it needs the columns %v, between tabs", path, i+1, toldColumns)
		}
		if i == 0 {
			continue
		}
		s, told := all.of(row[1]), language.Told{Category: row[2]}
		secret := s.List.Alphabet().Fold(row[3])
		at := slices.IndexFunc(categories, func(t *secretGroup) bool { return t.game == row[0] && t.loadedLanguage == s && t.Told == told })
		if at < 0 {
			at, categories = len(categories), append(categories, &secretGroup{loadedLanguage: s, Told: told, game: row[0]})
		}
		categories[at].secrets = append(categories[at].secrets, secret)
		if told.Clue = row[4]; told.Clue != "" {
			clues = append(clues, &secretGroup{s, told, row[0], []string{secret}})
		}
	}
	return categories, clues, nil
}

// deckClues returns a group for one in every step rows of a language's deck. Every second group has the row's category
// as well as its clue.
func (s *loadedLanguage) deckClues(step int) (clues []*secretGroup) {
	rows := lab.Must(s.Deck(""))
	for i := 0; i < len(rows); i += step {
		t := &secretGroup{loadedLanguage: s, Told: language.Told{Clue: rows[i].Clue}, secrets: []string{rows[i].Secret}}
		if len(clues)%2 == 0 {
			t.Category = rows[i].Categories[0]
		}
		clues = append(clues, t)
	}
	return clues
}
