package propose

import (
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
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
func (b *Belief) hiddenCopies(s *slot) (remark game.Remark, found bool) {
	var best candidate.Word
	hidden := func(word candidate.Word) game.LetterSet { return hiddenLetters(word.Letters, s.pattern) & s.guessed }
	for word := range b.known(s.pattern, b.Board.Wrong()) {
		if n := hidden(word).Len(); word.Chance > best.Chance && 0 < n && n <= mostGiven && b.canName(word.Letters) {
			best = word
		}
	}
	if best.Letters == nil {
		return game.Remark{}, false
	}
	word, letters := b.written(best.Letters), b.Board.Alphabet().SpellSet(hidden(best)|b.Board.Given())
	text := fmt.Sprintf("%q would with --given %s, if the game shows a letter without its other copies", word, letters)
	return game.Remark{Kind: game.HiddenCopies, Word: word, Letters: letters, Text: text}, true
}

// slip is a mistake in typing a board, with the word as it would be without it.
type slip struct {
	kind    game.RemarkKind
	letter  game.Letter // game.Blank if it concerns none
	pattern game.Pattern
	guessed game.LetterSet
}

// slipsOf returns the slips that could have led to a slot.
func slipsOf(s *slot, wrong game.LetterSet) (slips []slip) {
	for letter := range wrong.Letters() {
		slips = append(slips, slip{game.NoMiss, letter, s.pattern, s.guessed &^ (1 << letter)})
	}
	for from, letter := range s.pattern {
		for to, other := range s.pattern {
			if letter != game.Blank && letter != other && (other == game.Blank || to == from+1) {
				moved := slices.Clone(s.pattern)
				moved[from], moved[to] = other, letter
				slips = append(slips, slip{game.Misplaced, letter, moved, s.guessed})
			}
		}
	}
	for at := range len(s.pattern) + 1 {
		if at > 0 && s.pattern[at-1] == game.Blank {
			continue // one place in a run of blanks stands for all
		}
		if len(s.pattern) < game.MaxWordLength {
			slips = append(slips, slip{game.BlankMissing, game.Blank, slices.Insert(slices.Clone(s.pattern), at, game.Blank), s.guessed})
		}
		if at < len(s.pattern) && s.pattern[at] == game.Blank && len(s.pattern) > 1 {
			slips = append(slips, slip{game.BlankTooMany, game.Blank, slices.Delete(slices.Clone(s.pattern), at, at+1), s.guessed})
		}
	}
	return slips
}

// likeliestSlip finds the likeliest known word that would fit a slot but for one slip.
func (b *Belief) likeliestSlip(s *slot) (remark game.Remark, found bool) {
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
		return game.Remark{}, false
	}
	remark = game.Remark{Kind: made.kind, Word: b.written(best.Letters)}
	if made.letter != game.Blank {
		remark.Letters = string(b.Board.Alphabet().Rune(made.letter))
	}
	remark.Text = fmt.Sprintf("%q would, if ", remark.Word) + map[game.RemarkKind]string{
		game.NoMiss:       remark.Letters + " was no miss",
		game.Misplaced:    remark.Letters + " is in the wrong place",
		game.BlankMissing: "a blank is missing",
		game.BlankTooMany: "there is a blank too many",
	}[made.kind]
	return remark, true
}
