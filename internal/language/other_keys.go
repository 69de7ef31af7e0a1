package language

import (
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/message"
)

// Keyboard is another way that tables play a language.
type Keyboard struct {
	Letters string // as [game.NewAlphabet] takes them
	Differs string // completes "this word fits if …"
}

// otherWord is a word that another keyboard spells differently.
type otherWord struct {
	played   []rune
	written  string
	keyboard Keyboard
	pick     lexicon.Rarity
}

// newOtherWords returns those among the dictionary's words of one length.
func (l *Language) newOtherWords(length int) (found []otherWord) {
	vocabulary := l.Vocabulary(length)
	for _, keyboard := range l.Keyboards {
		keys, _ := game.NewAlphabet(keyboard.Letters) // a test reads them all
		keys = keys.FoldingAs(l.List.Alphabet())
		for row, entry := range vocabulary.Entries {
			if !entry.Is(lexicon.Defined) {
				continue
			}
			word := l.List.Alphabet().Spell(vocabulary.Word(int32(row)))
			written := l.Spell(word)
			if played := keys.Fold(written); played != word {
				found = append(found, otherWord{[]rune(played), written, keyboard, entry.Pick})
			}
		}
	}
	return found
}

// OtherKeysWouldFit finds the likeliest word that would fit a pattern on another keyboard.
func (l *Language) OtherKeysWouldFit(pattern game.Pattern, guessed game.LetterSet) (note game.Note, found bool) {
	const mostChanged = 2 // letters by which a word grows or shrinks
	if l.Keyboards == nil {
		return game.Note{}, false
	}
	alphabet := l.List.Alphabet()
	fits := func(cell game.Letter, r rune) bool {
		letter, hasKey := alphabet.Letter(r)
		if cell == game.Blank {
			return !hasKey || !guessed.Has(letter)
		}
		return hasKey && letter == cell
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
	keys := best.keyboard
	return message.Note("other_keys",
		`"{word}" fits if {difference}, as in the alphabet {alphabet}`, best.written, keys.Differs, keys.Letters), true
}
