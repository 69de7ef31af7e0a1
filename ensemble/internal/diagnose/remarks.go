// Package diagnose explains a board to the user, and has no effect on the move. It counts the known words that fit the
// board. If no word fits, it looks for a house rule, another alphabet or a typing slip that would explain why.
package diagnose

import (
	"slices"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
)

// Fits returns how many known words fit each unsolved word of the board, and are not ruled out.
func Fits(b *propose.Belief) (fits []int) {
	for _, s := range b.Unsolved() {
		n := 0
		for word := range b.Prior.KnownWords(s.Pattern, s.Guessed, s.Role) {
			if b.IsPhrase() || !b.Excludes(word.Letters) {
				n++
			}
		}
		fits = append(fits, n)
	}
	return fits
}

// Remarks returns notes on what is odd about the board, and on what would explain it. It takes the result of [Fits].
func Remarks(b *propose.Belief, fits []int) []game.Note {
	remarks := oddExclusions(b.Board)
	if b.Prior.Kind == prior.Unlisted {
		if !b.IsPhrase() && !b.HasMadeUp() {
			remarks = append(remarks, message.Note("only_listed", "the secret is said to be unlisted, but only listed words fit, so the solver uses them"))
		}
		return remarks
	}
	var unknown []*prior.Slot
	for i, s := range b.Unsolved() {
		if fits[i] == 0 && (!s.Joined || !s.HasListed()) {
			unknown = append(unknown, s)
		}
	}
	switch {
	case b.Prior.Kind == prior.Listed && b.HasMadeUp():
		remarks = append(remarks, message.Note("nothing_known", "no listed word fits, so the model made words up"))
	case len(unknown) > 0:
		remarks = append(remarks, message.Note("nothing_known", "no known word fits"))
	}
	for _, s := range unknown {
		if found := explain(b, s); found != nil {
			return append(remarks, found...)
		}
	}
	return remarks
}

// explain looks for a house rule, another alphabet or a typing slip that would let a known word fit a slot.
func explain(b *propose.Belief, s *prior.Slot) (remarks []game.Note) {
	add := func(remark game.Note, found bool) {
		if found && !slices.ContainsFunc(remarks, func(r game.Note) bool { return r.Args["word"] == remark.Args["word"] }) {
			remarks = append(remarks, remark)
		}
	}
	add(b.Prior.Language.OtherAlphabetWouldFit(s.Pattern, s.Guessed))
	if !s.Joined {
		add(hiddenCopies(b, s))
		add(likeliestSlip(b, s))
	}
	return remarks
}

// oddExclusions finds excluded secrets that no board of this shape could have, such as one word of a phrase.
func oddExclusions(board game.Board) []game.Note {
	shapeOf := func(text string) prior.Shape { return prior.ReadText(board.Alphabet(), text).Shape }
	shape := shapeOf(board.Pattern())
	odd := slices.DeleteFunc(board.Rules().Exclude, func(text string) bool { return shapeOf(text) == shape })
	if len(odd) == 0 {
		return nil
	}
	if len(odd) == 1 {
		return []game.Note{message.Note("odd_exclusion",
			`the exclusion "{word}" fits no secret of this board: an exclusion is a whole secret`, odd[0])}
	}
	return []game.Note{message.Note("odd_exclusion",
		`{count} exclusions, such as "{word}", fit no secret of this board: an exclusion is a whole secret`, len(odd), odd[0])}
}
