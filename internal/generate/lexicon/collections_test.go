package main

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/meaning"
)

func allKinds(t *testing.T) kinds {
	all, err := readKinds(kindsText)
	require.NoError(t, err)
	return all
}

func TestNoKindIsBelowItself(t *testing.T) {
	all := allKinds(t)
	var descend func(path []meaning.KindID)
	descend = func(path []meaning.KindID) {
		last := all[path[len(path)-1]]
		for _, below := range slices.Concat(last.includes, last.touches) {
			require.NotContains(t, path, below, last.name)
			descend(append(path, below))
		}
	}
	for id := range all {
		descend([]meaning.KindID{meaning.KindID(id)})
	}
}

func TestEachLanguageNamesEveryKindAndShipsItsMembers(t *testing.T) {
	all := allKinds(t)
	english, err := language.ReadUsual(languages.Folder(languages.English))
	require.NoError(t, err)
	for _, code := range languages.Codes() {
		t.Run(code, func(t *testing.T) {
			t.Parallel()
			folder := os.DirFS("../../../words/lang/" + code)
			usual, err := language.ReadUsual(folder)
			require.NoError(t, err)
			assert.Equal(t, slices.Sorted(maps.Keys(english)), slices.Sorted(maps.Keys(usual)))
			written, err := all.readCollections(folder)
			require.NoError(t, err)
			shipped, err := meaning.Load(folder)
			require.NoError(t, err)
			require.Len(t, shipped.Kinds, len(all), "run make lexicons")
			for id, c := range written {
				assert.NotEmpty(t, c.labels, all[id].name)
				assert.GreaterOrEqual(t, 10*len(shipped.Kinds[id].Members), 8*len(c.members), "%s: run make lexicons", all[id].name)
			}
		})
	}
}

func TestEnglishHasTheNamesThatTheManualCounts(t *testing.T) {
	d, err := meaning.Load(languages.Folder(languages.English))
	require.NoError(t, err)
	names, kindsOfNames := map[meaning.TermID]bool{}, 0
	for _, kind := range d.Kinds {
		before := len(names)
		for _, member := range kind.Members {
			if strings.ContainsFunc(d.Terms[member.Term].Text, unicode.IsUpper) {
				names[member.Term] = true
			}
		}
		if len(names) >= before+10 {
			kindsOfNames++
		}
	}
	assert.GreaterOrEqual(t, len(names), 25_000)
	assert.GreaterOrEqual(t, kindsOfNames, 100)
}

func TestACollectionIsReadWithItsFamesAndDescriptions(t *testing.T) {
	all := kinds{{name: "pets"}}
	cs := make(collections, 1)
	require.NoError(t, cs.parse(all, "# Pets\r\n[pets] pets, house animals\r\n***\r\ncat | it purrs\r\n*\r\ndog\r\nCat|mice\r\n"))
	assert.Equal(t, collection{[]string{"pets", "house animals"}, []member{{"cat", 1, " it purrs mice"}, {"dog", fameOfStars["*"], ""}}}, cs[0])
	assert.ErrorContains(t, cs.parse(all, "\n[pots] pots"), `line 2: kinds.txt has no kind "pots"`)
	assert.ErrorContains(t, cs.parse(all, "[pets] pets\ncat"), "line 2: a member must follow")
}

func TestWordsHashAsInSpacy(t *testing.T) {
	assert.Equal(t, uint64(3197928453018144401), murmur64A([]byte("coffee"))) // the example in its manual
}
