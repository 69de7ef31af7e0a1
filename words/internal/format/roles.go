package format

import (
	"strings"
	"unicode"
)

// role is what a column holds, going by its name in a header or its key in JSON.
type role int

const (
	unknownColumn role = iota
	wordColumn
	answerColumn // the words, unless there is a wordColumn
	nameColumn   // the words, unless there is either of those
	categoryColumn
	clueColumn
	levelColumn
	countColumn
	otherColumn // a number that says nothing, or the opposite, about how common the word is
)

func (r role) isNumeric() bool { return r == levelColumn || r == countColumn || r == otherColumn }

func roleOf(name string) role {
	const maxNameBytes = 32
	if len(name) > maxNameBytes {
		return unknownColumn
	}
	if name == "#" {
		return otherColumn
	}
	switch strings.ToLower(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) }), "")) {
	case "word", "words", "term", "token", "lemma", "headword", "phrase", "secret", "wort", "wörter", "palabra", "mot", "слово":
		return wordColumn
	case "answer", "answers", "puzzle", "puzzles", "solution", "solutions", "phrases", "secretword", "spellingword", "vocabulary",
		"antwort", "lösung", "respuesta", "réponse", "parola", "palavra", "woord", "słowo", "hasło", "ответ":
		return answerColumn
	case "name", "title", "entry", "text":
		return nameColumn
	case "category", "categories", "topic", "theme", "tags", "kategorie", "categoría", "categoria", "catégorie", "categorie", "kategoria", "категория":
		return categoryColumn
	case "hint", "hints", "clue", "clues", "question", "definition", "meaning", "description", "translation":
		return clueColumn
	case "level", "difficulty":
		if fields := strings.Fields(name); isDigits(fields[len(fields)-1]) {
			return unknownColumn // "Level 3" is a title
		}
		return levelColumn
	case "count", "counts", "wordcount", "freq", "frequency", "freqcount", "occurrences", "weight", "probability",
		"anzahl", "häufigkeit", "frecuencia", "fréquence", "частота":
		return countColumn
	case "rank", "id", "index", "no", "nr", "row", "length", "len", "letters", "year", "rang", "rango", "ранг",
		"week", "lesson", "unit", "grade", "round", "season", "episode", "syllables":
		if fields := strings.Fields(name); len(fields) > 1 && isDigits(fields[len(fields)-1]) {
			return unknownColumn // "Week 3" is a title
		}
		return otherColumn
	}
	return unknownColumn
}

// noColumn is the index of a column that a table lacks.
const noColumn = -1

// withRole returns the columns whose names have the first of these roles, or else the second, and so on.
func withRole(names []string, roles ...role) (columns []int) {
	for _, r := range roles {
		for i, name := range names {
			if roleOf(name) == r {
				columns = append(columns, i)
			}
		}
		if columns != nil {
			break
		}
	}
	return columns
}

func countNamed(cells []string) (n int) {
	for _, cell := range cells {
		if roleOf(cell) != unknownColumn {
			n++
		}
	}
	return n
}
