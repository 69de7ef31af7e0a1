package propose

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/words"
)

// phraseBook is whole secrets, such as a list's own phrases, by their shape.
type phraseBook map[shape][]listedPhrase

type listedPhrase struct {
	spelling
	share float64 // of the weight of all the phrases
}

func newPhraseBook(alphabet game.Alphabet, phrases []words.Phrase) phraseBook {
	total := 0.0
	for _, phrase := range phrases {
		total += phrase.Weight
	}
	book := phraseBook{}
	for _, phrase := range phrases {
		s := readSpelling(alphabet, phrase.Text)
		book[s.shape] = append(book[s.shape], listedPhrase{s, phrase.Weight / total})
	}
	return book
}

// addPhrases adds a book's phrases that can be the secret. All the book's phrases share the given prior.
func (b *Belief) addPhrases(book phraseBook, prior float64) {
	if len(book) == 0 {
		return
	}
	shown := readSpelling(b.Board.Alphabet(), b.Board.Pattern())
	for _, phrase := range book[shown.shape] {
		fill := shown.fill(phrase.spelling, b.Board.Guessed())
		if fill == nil {
			continue
		}
		chance := prior * phrase.share
		secret := candidate.Word{Letters: withFill(b.pattern, fill), Chance: chance, Weight: chance, Listed: true}
		if !b.rulesOut(secret) {
			b.phrases = append(b.phrases, secret)
		}
	}
}
