package meaning

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
)

// tiny returns data in which the words of one group have like vectors.
func tiny() Data {
	groups := map[string]int{"cat": 1, "dog": 1, "kitten": 1, "wolf": 1, "apple": 2, "fruit": 2, "pear": 2, "rude": 1, "and": 3, "red": 4, "sea": 5, "lion": 1}
	texts := strings.Split("and,apple,cat,dog,fruit,kitten,lion,pear,red,rude,sea,sea lion,wolf,Zork", ",")
	id := func(text string) TermID { return TermID(slices.Index(texts, text)) }
	var d Data
	for i, text := range texts {
		term := Term{Text: text, Frequency: shares[40], Pick: shares[35], Vector: NoVector, Stem: TermID(i)}
		term.PartOf, term.Describes, term.Defines = []TermID{}, []TermID{}, []TermID{}
		if group := groups[text]; group > 0 {
			shared, own := rand.New(rand.NewPCG(uint64(group), 0)), rand.New(rand.NewPCG(uint64(i), 1))
			numbers := make([]float64, Dimensions)
			for at := range numbers {
				numbers[at] = shared.NormFloat64() + 0.7*own.NormFloat64()
			}
			term.Vector, d.Vectors = len(d.Vectors), append(d.Vectors, Quantise(numbers))
		}
		d.Terms = append(d.Terms, term)
	}
	d.Terms[id("and")].Frequency = shares[18]
	d.Terms[id("rude")].Barred = true
	d.Terms[id("kitten")].Stem = id("cat")
	d.Terms[id("sea")].PartOf, d.Terms[id("lion")].PartOf = []TermID{id("sea lion")}, []TermID{id("sea lion")}
	d.Terms[id("red")].Describes, d.Terms[id("fruit")].Defines = []TermID{id("apple")}, []TermID{id("apple"), id("pear")}
	d.Kinds = []Kind{
		{Name: "animals", Labels: []string{"animals"}, Includes: []KindID{1}, Touches: []KindID{2}, Members: []Member{{id("wolf"), shares[9]}}},
		{Name: "pets", Labels: []string{"pets", "house animals"}, Members: []Member{{id("cat"), shares[9]}, {id("dog"), shares[11]}}},
		{Name: "sea life", Labels: []string{"sea life"}, Members: []Member{{id("sea lion"), shares[9]}}},
		{Name: "easy words", Labels: []string{"easy"}, Vague: true, Members: []Member{{id("red"), shares[9]}}},
		{Name: "anything", Labels: []string{"random"}, Vague: true},
	}
	return d
}

func tinyIndex() *Index {
	return New(tiny(), Grammar{game.English(), func(word string) []string { return []string{word, strings.TrimSuffix(word, "s")} }})
}

func TestTheFileKeepsAllOfTheData(t *testing.T) {
	d := tiny()
	d.Terms[len(d.Terms)-1].Vector = 2 // one that is shared
	loaded, err := Load(fstest.MapFS{File: {Data: d.Encode()}})
	require.NoError(t, err)
	assert.Equal(t, d, loaded)
}

func TestTheBitsOfVectorsMultiplyAsTheirNumbersDo(t *testing.T) {
	a, b := Quantise([]float64{5, -5, 1, -1}), Quantise([]float64{5, 1, -5, -1})
	const unused = (Dimensions - 4) * 9 // each is −3 in both
	assert.Equal(t, 3*3-3*1-1*3+1*1, a.dot(&b)-unused)
}

func TestHowACategoryIsRead(t *testing.T) {
	x := tinyIndex()
	for text, want := range map[string]string{
		"Animals":           "named animals",
		"PET":               "named pets",
		"houseAnimals":      "named pets",
		"animals (house)":   "named pets",
		"sealife":           "named sea life",
		"petz":              "unread ", // too short for a slip to be sure
		"animalz":           "named animals",
		"Pets & Sea-Life 2": "named pets + sea life",
		"pets and sea life": "named pets + sea life",
		"red animals":       "partly animals",
		"easy pets":         "partly pets",
		"easy":              "named easy words",
		"easy fruit":        "related ",
		"fruits":            "related ",
		"fruity":            "related ",
		"fruitcake":         "unread ",
		"Random":            "nothing anything",
		"qwxz":              "unread ",
		"?! 12":             "unread ",
		"":                  "unread ",
	} {
		parsed := x.Parse(text)
		assert.Equal(t, want, string(parsed.How())+" "+parsed.Name(), text)
	}
}

func TestAKindSharesAllOfItsWeight(t *testing.T) {
	x, chances := tinyIndex(), map[string]float64{}
	x.spread(0, 1, x.byFame(func(id TermID, share float64) { chances[x.Terms[id].Text] += share }))
	assert.InDelta(t, ownShare, chances["wolf"], 1e-9)
	assert.InDelta(t, includedShare, chances["cat"]+chances["dog"], 1e-9)
	assert.InDelta(t, math.Exp(2/stepsPerNat), chances["cat"]/chances["dog"], 1e-9)
	assert.InDelta(t, touchedShare, chances["sea lion"], 1e-9)
}

func TestEachSourceSpeaksForItsTerms(t *testing.T) {
	x := tinyIndex()
	// These weights trust every source, and no word that the text itself holds.
	text := textFeatures{1, 1, 1, 1, -50, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0}
	weights := Evidence{Category: text, Clue: text}
	fitted := &Fitted{Named: weights, Related: weights, Clued: weights}
	likeliest := func(category, clue string) (texts []string) {
		for _, secret := range x.Read(Tell(x.Parse(category), x.Parse(clue)), fitted).Secrets {
			texts = append(texts, secret.Text)
		}
		return texts
	}
	assert.Equal(t, []string{"cat", "dog"}, likeliest("pets", "")[:2])
	assert.Equal(t, []string{"apple", "pear"}, likeliest("", "A red fruit")[:2])
	near := likeliest("lions", "")
	assert.ElementsMatch(t, []string{"cat", "dog", "kitten", "wolf"}, near[:4])
	assert.NotContains(t, near, "rude")
	assert.Empty(t, likeliest("Random", "qwxz"))
}

func TestATextOfManyWordsIsCut(t *testing.T) {
	parsed := tinyIndex().Parse(strings.Repeat("x ", 2*mostWords) + "pets")
	assert.Equal(t, game.Unread, parsed.How())
}
