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

// telling is the secrets for which one game told the same.
type telling struct {
	*speaker
	language.Told
	game    string
	secrets []string // as they are played
}

// weight is that of each of its secrets. A long list counts more than a short one, but not in proportion, since
// one person wrote it.
func (t *telling) weight() float64 { return 1 / math.Sqrt(float64(len(t.secrets))) }

func (t *telling) texts() meaning.Told {
	x := t.Meanings()
	return meaning.Tell(x.Parse(t.Category), x.Parse(t.Clue))
}

// speaker is a language, with what the fitting needs of it.
type speaker struct {
	*language.Language
	byLetters map[string][]meaning.TermID // its terms, whatever their spaces and signs
	known     map[*language.Prior]prior.Source
	spelling  *kneserney.Model
}

// speakers loads each language once.
type speakers map[string]*speaker

func (all speakers) of(code string) *speaker {
	if all[code] == nil {
		lang := lab.Must(language.Of(lab.Must(folders.Load(code))))
		s := &speaker{Language: lang, byLetters: map[string][]meaning.TermID{}, spelling: kneserney.Sketch(lang.List)}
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

func (s *speaker) letters(text string) string {
	return strings.Join(strings.FieldsFunc(s.List.Alphabet().Fold(text), func(r rune) bool { return !game.IsLetter(r) }), "")
}

// toldColumns is the header of a file of games. The clue may be empty.
var toldColumns = []string{"game", "lang", "category", "secret", "clue"}

// readGames returns a telling for each category of each game in a file, and one for each clue.
func (all speakers) readGames(path string) (categories, clues []*telling, err error) {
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
		at := slices.IndexFunc(categories, func(t *telling) bool { return t.game == row[0] && t.speaker == s && t.Told == told })
		if at < 0 {
			at, categories = len(categories), append(categories, &telling{speaker: s, Told: told, game: row[0]})
		}
		categories[at].secrets = append(categories[at].secrets, secret)
		if told.Clue = row[4]; told.Clue != "" {
			clues = append(clues, &telling{s, told, row[0], []string{secret}})
		}
	}
	return categories, clues, nil
}

// deckClues returns a telling for every so many rows of a language's deck. Every other one has its category too.
func (s *speaker) deckClues(step int) (clues []*telling) {
	rows := lab.Must(s.Deck(""))
	for i := 0; i < len(rows); i += step {
		t := &telling{speaker: s, Told: language.Told{Clue: rows[i].Clue}, secrets: []string{rows[i].Secret}}
		if len(clues)%2 == 0 {
			t.Category = rows[i].Categories[0]
		}
		clues = append(clues, t)
	}
	return clues
}
