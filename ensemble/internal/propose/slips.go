package propose

import (
	"iter"
	"math"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/spelling/candidate"
)

// known yields the preferred words and the lexicon's that fit a pattern, each once and with its prior.
// Rare tokens are no known words.
func (b *Belief) known(pattern game.Pattern, guessed game.LetterSet) iter.Seq[candidate.Word] {
	return func(yield func(candidate.Word) bool) {
		preferred := secretSet{}
		for _, p := range b.Prior.Prefer {
			for _, word := range p.wordsFor(&slot{pattern: pattern, guessed: guessed}, b.IsPhrase()) {
				if !preferred[string(word.Letters)] && !yield(word) {
					return
				}
				preferred[string(word.Letters)] = true
			}
		}
		vocabulary, priors := b.Language.Vocabulary(len(pattern)), b.WordPrior().Chances(len(pattern))
		for _, row := range vocabulary.Matches(pattern, guessed.With(lexicon.Apostrophe(b.Board.Alphabet())), math.MaxInt) {
			word := candidate.Word{Letters: vocabulary.Word(row), Chance: float64(priors[row])}
			if !vocabulary.Entries[row].IsRareToken() && !preferred[string(word.Letters)] && !yield(word) {
				return
			}
		}
	}
}

// canName reports whether a remark may offer a word: it is not ruled out, and fit to be shown.
func (b *Belief) canName(word []game.Letter) bool {
	text := b.Board.Alphabet().Spell(word)
	return !slices.Contains(b.Board.Excluded(), text) && !b.Language.List.Offensive(text)
}

func (b *Belief) written(word []game.Letter) string {
	return b.Language.Spell(b.Board.Alphabet().Spell(word))
}

// mostGiven is how many letters a game is likely to give away: the first and the last.
const mostGiven = 2

// hiddenCopies finds the likeliest known word that would fit a slot if shown letters could hide in blanks too.
func (b *Belief) hiddenCopies(s *slot) (remark game.Note, found bool) {
	var best candidate.Word
	hidden := func(word candidate.Word) game.LetterSet { return hiddenLetters(word.Letters, s.pattern) & s.guessed }
	for word := range b.known(s.pattern, b.Board.Wrong()) {
		if n := hidden(word).Len(); word.Chance > best.Chance && 0 < n && n <= mostGiven && b.canName(word.Letters) {
			best = word
		}
	}
	if best.Letters == nil {
		return game.Note{}, false
	}
	word, letters := b.written(best.Letters), b.Board.Alphabet().SpellSet(hidden(best)|b.Board.Given())
	return message.Note("hidden_copies", `"{word}" would, if the game shows {letters} without the other copies`, word, letters), true
}

// slip is a mistake in typing a board, with the word as it would be without it.
type slip struct {
	kind    slipKind
	letter  game.Letter // game.Blank if it concerns none
	pattern game.Pattern
	guessed game.LetterSet
}

type slipKind int

const (
	noMiss slipKind = iota
	misplaced
	blankMissing
	blankTooMany
)

// slipsOf returns the slips that could have led to a slot.
func slipsOf(s *slot, wrong game.LetterSet) (slips []slip) {
	for letter := range wrong.Letters() {
		slips = append(slips, slip{noMiss, letter, s.pattern, s.guessed &^ (1 << letter)})
	}
	for from, letter := range s.pattern {
		for to, other := range s.pattern {
			if letter != game.Blank && letter != other && (other == game.Blank || to == from+1) {
				moved := slices.Clone(s.pattern)
				moved[from], moved[to] = other, letter
				slips = append(slips, slip{misplaced, letter, moved, s.guessed})
			}
		}
	}
	for at := range len(s.pattern) + 1 {
		if at > 0 && s.pattern[at-1] == game.Blank {
			continue // one place in a run of blanks stands for all
		}
		if len(s.pattern) < game.MaxWordLength {
			slips = append(slips, slip{blankMissing, game.Blank, slices.Insert(slices.Clone(s.pattern), at, game.Blank), s.guessed})
		}
		if at < len(s.pattern) && s.pattern[at] == game.Blank && len(s.pattern) > 1 {
			slips = append(slips, slip{blankTooMany, game.Blank, slices.Delete(slices.Clone(s.pattern), at, at+1), s.guessed})
		}
	}
	return slips
}

// likeliestSlip finds the likeliest known word that would fit a slot but for one slip.
func (b *Belief) likeliestSlip(s *slot) (remark game.Note, found bool) {
	var best candidate.Word
	var made slip
	for _, tried := range slipsOf(s, b.Board.Wrong()) {
		for word := range b.known(tried.pattern, tried.guessed) {
			if word.Chance > best.Chance && b.canName(word.Letters) {
				best, made = word, tried
			}
		}
	}
	if best.Letters == nil {
		return game.Note{}, false
	}
	return made.remark(b.written(best.Letters), b.Board.Alphabet()), true
}

// remark says that a word would fit but for the slip.
func (s slip) remark(word string, alphabet game.Alphabet) game.Note {
	switch s.kind {
	case noMiss:
		return message.Note("no_miss", `"{word}" would, if {letter} was no miss`, word, string(alphabet.Rune(s.letter)))
	case misplaced:
		return message.Note("misplaced", `"{word}" would, if {letter} is in the wrong place`, word, string(alphabet.Rune(s.letter)))
	case blankMissing:
		return message.Note("blank_missing", `"{word}" would, if a blank is missing`, word)
	}
	return message.Note("blank_too_many", `"{word}" would, if there is a blank too many`, word)
}
