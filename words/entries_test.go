package words_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hangman/hangman/words"
)

func TestEntriesAreTheRowsAsTyped(t *testing.T) {
	list, _ := mustRead(t, "lesson.csv", "word,level,category,clue\nWe're,2,Short forms; Verbs,we are\nwere,1,,\nR2D2,3,,\nred  Fox,,,\n")
	assert.Equal(t, []words.Entry{
		{Text: "We're", Secret: "we're", Count: 1, Categories: []string{"Short forms", "Verbs"}, Clue: "we are", Level: "normal", Line: 2},
		{Text: "were", Secret: "were", Count: 1, Level: "easy", Line: 3},
		{Text: "red Fox", Secret: "red fox", Count: 1, Line: 5},
	}, slices.Collect(list.Entries()))
	assert.Equal(t, []words.Label{
		{Text: "we're", Category: "Short forms", Clue: "we are"}, {Text: "we're", Category: "Verbs", Clue: "we are"},
	}, list.Labels())

	_, chosen := list.Partition(func(word string) bool { return word == "were" || word == "fox" })
	assert.Equal(t, []words.Entry{{Text: "were", Secret: "were", Count: 1, Level: "easy", Line: 3}}, slices.Collect(chosen.Entries()))
}

func TestTheEntriesOfPlainWordsAreThoseWords(t *testing.T) {
	list, _ := mustRead(t, "list.csv", "word,count\npear,7\nfig,9\n")
	assert.Equal(t, []words.Entry{{Text: "fig", Secret: "fig", Count: 9}, {Text: "pear", Secret: "pear", Count: 7}}, slices.Collect(list.Entries()))
}
