package ensemble

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/game"
)

// sureSolution is the chance from which the likeliest secret is offered as the solution, since a wrong offer
// costs a life. A made-up word is never offered: its chance is only that among the words that were thought of.
const sureSolution = 0.98

// explain turns a decision into a guess.
func (s wordStrategy) explain(d player.Decision, call Call, category *game.Category) game.Guess {
	b := d.Belief
	guess := game.Guess{
		Letter: d.Letter, Stage: "ngram", Letters: b.Letters, Chances: true,
		Words: b.Likeliest(call.Words), Parts: b.Parts(call.Words), Category: category,
		WinChance: s.parts.models.Situation(d).Chance(), Assumes: assumption(b), Note: note(b),
	}
	if category != nil {
		guess.Assumes = "the category's words are likely; otherwise " + guess.Assumes
	}
	if call.Prefer != nil {
		guess.Assumes = "the preferred words are likely; otherwise " + guess.Assumes
	}
	s.addSpellings(guess.Words, call)
	for _, part := range guess.Parts {
		s.addSpellings(part.Words, call)
	}
	if d.Rescored {
		guess.Stage = s.rescoredStage
	}
	if best := guess.Words[0]; best.Listed && best.Chance >= sureSolution {
		guess.Solution = best.Text
	}
	return guess
}

// addSpellings says how people write the candidates. The user's own spelling comes first.
func (s wordStrategy) addSpellings(candidates []game.Candidate, call Call) {
	for i, c := range candidates {
		spelling := c.Text
		if call.Prefer != nil {
			spelling = call.Prefer.Spelling(c.Text)
		}
		if spelling == c.Text {
			spelling = s.parts.models.Language.Spell(c.Text)
		}
		if spelling != c.Text {
			candidates[i].Spelling = spelling
		}
	}
}

// assumption says what the chance of winning takes the secret to be.
func assumption(b *propose.Belief) string {
	switch kind := b.Prior.Kind; {
	case kind == propose.Tricky:
		return "the secret was picked for its rare letters"
	case kind == propose.Listed && !b.MadeUpOnly():
		return "the secret is in the word list"
	case kind == propose.Unlisted || b.MadeUpOnly():
		return "the secret is not in the word list, but is spelled like its words"
	}
	return "the secret is " + b.Language.Usual
}

// note says so if the board is at odds with the kind of secret, or looks as if letters were given away.
func note(b *propose.Belief) string {
	kind := b.Prior.Kind
	if kind == propose.Unlisted {
		if b.ListedOnly() && !b.IsPhrase() {
			return "only listed words fit, so they are counted after all"
		}
		return ""
	}
	var notes []string
	if kind == propose.Listed && !b.ListedOnly() {
		notes = append(notes, "no listed word fits, so the model made words up")
	}
	if needed := b.GivenWouldFit(); needed != 0 {
		letters := b.Board.Alphabet().Spell(slices.Collect((needed | b.Board.Given()).Letters()))
		if notes == nil {
			notes = append(notes, "no listed word fits")
		}
		notes = append(notes, fmt.Sprintf("one would with --given %s, if the game shows a letter without its other copies", letters))
	}
	if sentence := b.OtherKeysWouldFit(); sentence != "" {
		notes = append(notes, sentence)
	}
	return strings.Join(notes, "; ")
}
