package diagnose

import (
	"slices"
	"strings"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/spelling/candidate"
)

// canName reports whether a remark may offer a word: the word is neither ruled out nor offensive.
func canName(b *propose.Belief, word []game.Letter) bool {
	text := b.Board.Alphabet().Spell(word)
	return !slices.Contains(b.Board.Excluded(), text) && !b.Prior.Language.List.Offensive(text)
}

func written(b *propose.Belief, word []game.Letter) string {
	return b.Prior.Language.Spell(b.Board.Alphabet().Spell(word))
}

// mostGiven is how many letters a game is likely to give away: the first and the last.
const mostGiven = 2

// hiddenCopies finds the likeliest known word that would fit a slot if shown letters could hide in blanks too.
func hiddenCopies(b *propose.Belief, s *prior.Slot) (remark game.Note, found bool) {
	var best candidate.Word
	hidden := func(word candidate.Word) game.LetterSet {
		return prior.HiddenLetters(word.Letters, s.Pattern) & s.Guessed
	}
	for word := range b.Prior.KnownWords(s.Pattern, b.Board.Wrong(), s.Role) {
		if n := hidden(word).Len(); word.Chance > best.Chance && 0 < n && n <= mostGiven && canName(b, word.Letters) {
			best = word
		}
	}
	if best.Letters == nil {
		return game.Note{}, false
	}
	word, given := written(b, best.Letters), b.Board.Alphabet().SpellSet(hidden(best)|b.Board.Given())
	letters := strings.Join(strings.Split(given, ""), ",") // without commas, a and s would read as the word "as"
	return message.Note("hidden_copies", `"{word}" would fit if the game shows {letters} without the other copies`, word, letters), true
}

// slip is a mistake in typing a board. It holds the pattern and the guessed letters with the mistake put right.
type slip struct {
	pattern game.Pattern
	guessed game.LetterSet
	remark  func(word string) game.Note // says that a word would fit but for the slip
}

// slipsOf returns the slips that could have led to a slot.
func slipsOf(s *prior.Slot, board game.Board) (slips []slip) {
	spell := func(letter game.Letter) string { return string(board.Alphabet().Rune(letter)) }
	for letter := range board.Wrong().Letters() {
		slips = append(slips, slip{s.Pattern, s.Guessed &^ (1 << letter), func(word string) game.Note {
			return message.Note("no_miss", `"{word}" would fit if {letter} were not a miss`, word, spell(letter))
		}})
	}
	for from, letter := range s.Pattern {
		for to, other := range s.Pattern {
			if letter != game.Blank && letter != other && (other == game.Blank || to == from+1) {
				moved := slices.Clone(s.Pattern)
				moved[from], moved[to] = other, letter
				slips = append(slips, slip{moved, s.Guessed, func(word string) game.Note {
					return message.Note("misplaced", `"{word}" would fit if {letter} were in another place`, word, spell(letter))
				}})
			}
		}
	}
	for at := range len(s.Pattern) + 1 {
		if at > 0 && s.Pattern[at-1] == game.Blank {
			continue // one place in a run of blanks stands for all
		}
		if len(s.Pattern) < game.MaxWordLength {
			slips = append(slips, slip{slices.Insert(slices.Clone(s.Pattern), at, game.Blank), s.Guessed, func(word string) game.Note {
				return message.Note("blank_missing", `"{word}" would fit with one more blank`, word)
			}})
		}
		if at < len(s.Pattern) && s.Pattern[at] == game.Blank && len(s.Pattern) > 1 {
			slips = append(slips, slip{slices.Delete(slices.Clone(s.Pattern), at, at+1), s.Guessed, func(word string) game.Note {
				return message.Note("blank_too_many", `"{word}" would fit with one blank fewer`, word)
			}})
		}
	}
	return slips
}

// likeliestSlip finds the likeliest known word that would fit a slot but for one slip.
func likeliestSlip(b *propose.Belief, s *prior.Slot) (remark game.Note, found bool) {
	var best candidate.Word
	var made slip
	for _, tried := range slipsOf(s, b.Board) {
		for word := range b.Prior.KnownWords(tried.pattern, tried.guessed, s.Role) {
			if word.Chance > best.Chance && canName(b, word.Letters) {
				best, made = word, tried
			}
		}
	}
	if best.Letters == nil {
		return game.Note{}, false
	}
	return made.remark(written(b, best.Letters)), true
}
