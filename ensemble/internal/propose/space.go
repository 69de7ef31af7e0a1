package propose

import (
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/ensemble/internal/propose/lattice"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/internal/spelling/kneserney"
)

// space is the secrets that a prior offers for a board: the paths through a lattice, and some whole phrases.
type space struct {
	Board game.Board
	// Exact says that the belief's sample is every secret that the prior allows.
	Exact bool

	slots    []*slot
	pattern  game.Pattern     // the slots' patterns end to end, which is how every secret here is spelled
	lattice  *lattice.Lattice // nil if the secret must be one of the phrases
	phrases  candidate.Set    // with their priors
	excluded secretSet
}

// secretSet holds secrets by their letters.
type secretSet map[string]bool

// slotsAtFullSize is the most words that a phrase can have for each to get a full sample of made-up words. The words of
// a longer phrase share the same total, which bounds the work.
const slotsAtFullSize = 6

func newSpace(board game.Board, p *prior.Prior, size int, spelling *kneserney.Model) *space {
	sp := &space{Board: board, Exact: true, slots: cutSlots(board, p.Language), excluded: secretSet{}}
	for _, s := range sp.slots {
		s.Role = sp.Role()
		sp.pattern = append(sp.pattern, s.Pattern...)
	}
	// The slots also spell out signs and apostrophes, which a text leaves out.
	shown := prior.ReadText(board.Alphabet(), board.Pattern())
	respell := func(letters []game.Letter) []game.Letter {
		return prior.WithFill(sp.pattern, prior.AppendFill(nil, letters, shown.Pattern))
	}

	for _, secret := range board.Excluded() {
		text := prior.ReadText(board.Alphabet(), secret)
		if text.Shape == shown.Shape && lexicon.Fits(text.Pattern, shown.Pattern, board.Guessed()) && !board.HasOtherNumbers(secret) {
			sp.excluded[string(respell(text.Pattern))] = true
		}
	}
	phrases, only := p.Phrases(shown, board.Guessed(), func(phrase candidate.Word) bool { return sp.Excludes(respell(phrase.Letters)) })
	for _, phrase := range phrases {
		phrase.Letters = respell(phrase.Letters)
		sp.phrases = append(sp.phrases, phrase)
	}
	if !only {
		sp.fillSlots(p, size, spelling)
		sp.joinSlots(p.Language)
	}
	return sp
}

// fillSlots gives each slot its candidates, and their nodes in the lattice.
func (sp *space) fillSlots(p *prior.Prior, size int, spelling *kneserney.Model) {
	size = (size + len(sp.excluded)) * min(len(sp.slots), slotsAtFullSize) / len(sp.slots)
	for _, s := range sp.slots {
		s.Spelling, s.Size, s.Excluded = spelling, size, len(sp.excluded)
		p.Fill(&s.Slot)
		s.makeNodes()
		s.multiply(p.Tilt)
		if sp.IsPhrase() {
			s.multiply(p.Language.Elision.At(sp.Board.Alphabet(), []rune(sp.Board.Pattern()), s.start, s.end))
		}
	}
}

// IsPhrase reports whether the board has several words.
func (sp *space) IsPhrase() bool { return len(sp.slots) > 1 }

// Role returns the role of the board's words: alone, or in a phrase.
func (sp *space) Role() prior.Role {
	if sp.IsPhrase() {
		return prior.InPhrase
	}
	return prior.Alone
}

// Unsolved returns the words of the board that have a blank, with their candidates. Do not change them.
func (sp *space) Unsolved() (slots []*prior.Slot) {
	for _, s := range sp.slots {
		if s.Blanks() > 0 {
			slots = append(slots, &s.Slot)
		}
	}
	return slots
}

// Blanks returns the number of blanks on the board.
func (sp *space) Blanks() int { return prior.Text{Pattern: sp.pattern}.Blanks() }

// LongestWord returns the length of the board's longest word.
func (sp *space) LongestWord() (length int) {
	for _, s := range sp.slots {
		length = max(length, len(s.Pattern))
	}
	return length
}

// Excludes reports whether the board rules a secret out.
func (sp *space) Excludes(secret []game.Letter) bool {
	return len(sp.excluded) > 0 && sp.excluded[string(secret)]
}

// rulesOut reports whether a secret is excluded, or has no weight left.
func (sp *space) rulesOut(secret candidate.Word) bool {
	return secret.Weight == 0 || sp.Excludes(secret.Letters)
}
