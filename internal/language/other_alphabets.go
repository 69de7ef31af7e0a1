package language

import (
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/message"
)

// OtherAlphabet is an alphabet, besides its own, in which people often play a language.
type OtherAlphabet struct {
	Letters string // as [game.NewAlphabet] takes them
	Differs string // completes "this word fits if …"
}

// otherWord is a word that another alphabet spells differently.
type otherWord struct {
	played   []rune
	written  string
	alphabet OtherAlphabet
	pick     lexicon.Rarity
}

// newOtherWords returns the dictionary words of one length that one of the language's other alphabets spells
// differently.
func (l *Language) newOtherWords(length int) (found []otherWord) {
	vocabulary := l.Vocabulary(length)
	for _, other := range l.OtherAlphabets {
		alphabet, _ := game.NewAlphabet(other.Letters) // a test checks that every alphabet is valid
		alphabet = alphabet.FoldingAs(l.List.Alphabet())
		for row, entry := range vocabulary.Entries {
			if !entry.Is(lexicon.Defined) {
				continue
			}
			word := l.List.Alphabet().Spell(vocabulary.Word(int32(row)))
			written := l.Spell(word)
			if played := alphabet.Fold(written); played != word {
				found = append(found, otherWord{[]rune(played), written, other, entry.Pick})
			}
		}
	}
	return found
}

// OtherAlphabetWouldFit looks for words that would fit a pattern if the game used one of the language's other
// alphabets. It returns a note that names the likeliest of them.
func (l *Language) OtherAlphabetWouldFit(pattern game.Pattern, guessed game.LetterSet) (note game.Note, found bool) {
	const mostChanged = 2 // letters by which a word grows or shrinks
	if l.OtherAlphabets == nil {
		return game.Note{}, false
	}
	alphabet := l.List.Alphabet()
	fits := func(cell game.Letter, r rune) bool {
		letter, isLetter := alphabet.Letter(r)
		if cell == game.Blank {
			return !isLetter || !guessed.Has(letter)
		}
		return isLetter && letter == cell
	}
	best := otherWord{pick: lexicon.Unseen}
	for length := max(1, len(pattern)-mostChanged); length <= min(len(pattern)+mostChanged, lexicon.MaxLength); length++ {
		for _, w := range l.otherWords[length]() {
			if w.pick < best.pick && slices.EqualFunc(pattern, w.played, fits) && !l.List.Offensive(w.written) {
				best = w
			}
		}
	}
	if best.written == "" {
		return game.Note{}, false
	}
	other := best.alphabet
	return message.Note("other_alphabet",
		`"{word}" fits if {difference}, as in the alphabet {alphabet}`, best.written, other.Differs, other.Letters), true
}
