package words_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hangman/hangman/words"
)

func TestPhrasesAreKeptBesideTheirWords(t *testing.T) {
	list, _ := mustRead(t, "list", "Red  Fox\t8\nred fox\t2\nfox\t4\ndon't\t0\nhello!\t4\ncafé au lait\t4\nred дом\t4\n")
	assert.Equal(t, []words.Phrase{{Text: "cafe au lait", Weight: 4}, {Text: "don't", Weight: 2}, {Text: "red fox", Weight: 8}}, list.Phrases())

	plain, _ := mustRead(t, "list", "au\ncafe\ndon\nfox\nhello\nlait\nred\nt\n")
	assert.Equal(t, plain.Hash(), list.Hash())
	assert.Empty(t, plain.Phrases())
}

func TestSplitKeepsWholePhrasesOnly(t *testing.T) {
	list, _ := mustRead(t, "list", "apple\n"+strings.ReplaceAll(madeUp(300, "zz", english), "\n", " fox\n"))
	train, heldOut := list.Split()
	assert.Contains(t, weightsOf(train), "fox")
	assert.Positive(t, heldOut.Len())
	assert.Empty(t, heldOut.Phrases())
	assert.Len(t, train.Phrases(), len(list.Phrases())-heldOut.Len())
}
