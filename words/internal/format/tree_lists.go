package format

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words/internal/notes"
)

var (
	// wordsName matches a name that plainly belongs to the list of words, such as "word_list" or "String[] WORDS".
	wordsName = regexp.MustCompile(`(?i)(^|[^\w])((all|secret|hangman|my|the|listof)_?)*(words?_?(list|bank|pool|array)?|items|entries)\b`)
	// mentionsWords matches any name with "word" in it, which may be the list of words, or one of passwords or stop
	// words.
	mentionsWords = regexp.MustCompile(`(?i)word`)
)

func isCalledWords(n node) bool {
	return wordsName.MatchString(n.key) || roleOf(n.key) == wordColumn || roleOf(n.key) == answerColumn
}

func isLevelName(key string) bool { return !isDigits(key) && levels()[strings.ToLower(key)] != "" }

// mayHoldClues reports whether an object may map words to lists of clues, and not categories to lists of words. Lists
// of clues are short, and either there are many of them or they hold only phrases.
func mayHoldClues(n node) bool {
	const mostClues, manyLists = 5, 10
	isWord := func(item node) bool { return !hasSpace(item.text) }
	for _, list := range n.children {
		isShort := list.shape == array && len(list.children) <= mostClues && isFlat(list)
		if !isShort || isLevelName(list.key) || isCalledWords(list) || len(n.children) < manyLists && slices.ContainsFunc(list.children, isWord) {
			return false
		}
	}
	return len(n.children) > 1
}

// nameOf returns a list's name in lower case, without the type that a program may give it.
func nameOf(list node) string {
	name, _, _ := strings.Cut(strings.ToLower(list.key), ":")
	return name[strings.LastIndexAny(name, " .]>")+1:]
}

func isFlat(list node) bool { return !slices.ContainsFunc(list.children, isCollection) }

// chooseLists returns those of an object's lists that hold words, and records the others as skipped.
func (h *harvest) chooseLists(parent node, lists []node) ([]node, error) {
	const maxSiblings = 10 // among more lists, the key "words" is probably just another entry
	without := func(test func(node) bool) []node { return slices.DeleteFunc(slices.Clone(lists), test) }
	chosen := without(func(n node) bool { return !isCalledWords(n) || len(lists) > maxSiblings })
	if len(chosen) == 0 { // next best are lists of records that name their own categories
		chosen = without(func(n node) bool {
			return !slices.ContainsFunc(n.children, func(item node) bool { return isRecord(item, "") && hasField(item, "", categoryColumn) })
		})
	}
	if len(chosen) == 0 {
		// Leave out the other lists that a game keeps: its pictures, its clues, and the names of its categories.
		chosen = without(func(n node) bool {
			isAbout := isFlat(n) && (roleOf(n.key) == categoryColumn || roleOf(n.key) == clueColumn)
			return len(parent.children) > 1 && (isAbout || strings.Contains(n.first(), "\n"))
		})
		mentioning := len(without(func(n node) bool { return !mentionsWords.MatchString(n.key) }))
		besideName := hasField(parent, "", nameColumn) && len(lists) == 1 && roleOf(lists[0].key) != unknownColumn && isFlat(lists[0])
		if besideName || len(chosen) == 0 || mentioning > 0 && mentioning < len(chosen) {
			var choices []string
			for _, field := range parent.children[:min(len(parent.children), maxSiblings)] {
				choices = append(choices, fmt.Sprintf("%q has %q", message.Short(field.key), message.Short(field.first())))
			}
			return nil, errWhichField(strings.Join(choices, ", "))
		}
	}
	for _, list := range lists {
		if list.shape != object && len(chosen) < len(lists) && !slices.ContainsFunc(chosen, func(n node) bool { return n.key == list.key }) {
			h.notes.Add(notes.SkippedList, list.key)
		}
	}
	return chosen, nil
}
