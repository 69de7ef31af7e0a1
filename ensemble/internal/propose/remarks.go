package propose

import (
	"math"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/spelling/candidate"
)

// MadeUpOnly reports whether every secret of the sample holds a made-up word.
func (b *Belief) MadeUpOnly() bool { return b.Listed == 0 }

// Fits returns how many known words fit the board or, in a phrase, the unsolved word that has the fewest.
func (b *Belief) Fits() int {
	fewest := math.MaxInt
	for _, s := range b.unsolved() {
		fewest = min(fewest, b.knownAt(s))
	}
	return fewest
}

func (b *Belief) unsolved() []*slot {
	return slices.DeleteFunc(slices.Clone(b.slots), func(s *slot) bool { return countBlanks(s.pattern) == 0 })
}

// knownAt counts the words of the lexicon and the preferred ones that fit a slot, and are not ruled out.
func (b *Belief) knownAt(s *slot) int {
	if s.fits == nil {
		s.fits = new(0)
		for word := range b.known(s.pattern, s.guessed) {
			if b.IsPhrase() || len(b.excluded) == 0 || !b.excluded[string(word.Letters)] {
				*s.fits++
			}
		}
	}
	return *s.fits
}

// Remarks say what is odd about the board, and what would explain it.
func (b *Belief) Remarks() (remarks []game.Note) {
	remarks = b.oddExclusions()
	isKnown := func(w candidate.Word) bool { return w.Listed }
	if b.Prior.Kind == Unlisted {
		if !b.IsPhrase() && !slices.ContainsFunc(b.secrets, isMadeUp) {
			remarks = append(remarks, message.Note("only_listed", "only listed words fit, so they are counted after all"))
		}
		return remarks
	}
	unknown := slices.DeleteFunc(b.unsolved(), func(s *slot) bool { return b.knownAt(s) > 0 || s.joined && slices.ContainsFunc(s.words, isKnown) })
	switch {
	case b.Prior.Kind == Listed && slices.ContainsFunc(b.secrets, isMadeUp):
		remarks = append(remarks, message.Note("nothing_known", "no listed word fits, so the model made words up"))
	case len(unknown) > 0:
		remarks = append(remarks, message.Note("nothing_known", "no known word fits"))
	}
	for _, s := range unknown {
		if found := b.explain(s); found != nil {
			return append(remarks, found...)
		}
	}
	return remarks
}

// explain looks for the house rule, the keyboard and the slip by which a known word would fit a slot.
func (b *Belief) explain(s *slot) (remarks []game.Note) {
	add := func(remark game.Note, found bool) {
		if found && !slices.ContainsFunc(remarks, func(r game.Note) bool { return r.Args["word"] == remark.Args["word"] }) {
			remarks = append(remarks, remark)
		}
	}
	add(b.Language.OtherKeysWouldFit(s.pattern, s.guessed))
	if !s.joined {
		add(b.hiddenCopies(s))
		add(b.likeliestSlip(s))
	}
	return remarks
}

// oddExclusions finds excluded secrets that no board of this shape could have, such as one word of a phrase.
func (b *Belief) oddExclusions() []game.Note {
	alphabet := b.Board.Alphabet()
	if len(b.Board.Excluded()) == 0 {
		return nil
	}
	shape := readSpelling(alphabet, b.Board.Pattern()).shape
	odd := slices.DeleteFunc(b.Board.Rules().Exclude, func(text string) bool { return readSpelling(alphabet, text).shape == shape })
	if len(odd) == 0 {
		return nil
	}
	if len(odd) == 1 {
		return []game.Note{message.Note("odd_exclusion", `the exclusion "{word}" fits no secret of this board: an exclusion is a whole secret`, odd[0])}
	}
	return []game.Note{message.Note("odd_exclusion",
		`{count} exclusions, such as "{word}", fit no secret of this board: an exclusion is a whole secret`, len(odd), odd[0])}
}
