package ensemble

import (
	"cmp"
	"slices"

	"github.com/hangman/hangman/ensemble/internal/diagnose"
	"github.com/hangman/hangman/ensemble/internal/odds"
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
)

// sureSolution is the chance that the likeliest secret needs to be offered as the solution. It is high because a wrong
// offer costs a life. A made-up word is never offered, since its chance is only its share of the sample.
const sureSolution = 0.98

// explain turns a decision into a guess.
func (s wordStrategy) explain(situation odds.Situation, winChance float64, call Call, told *understood) game.Guess {
	b := situation.Belief
	guess := game.Guess{
		Letter: situation.Move.Letter, Stage: "ngram", Letters: b.Letters, Chances: true,
		Words:     b.Likeliest(call.Words),
		WinChance: winChance, Assumes: assumption(b),
	}
	if !call.Brief {
		fits := diagnose.Fits(b)
		guess.Parts, guess.Fits = b.Parts(call.Words), slices.Min(fits)
		for i := range guess.Parts {
			guess.Parts[i].Fits = fits[i]
		}
		guess = guess.WithNotes(diagnose.Remarks(b, fits))
	}
	guess.PlayedOut = situation.ByLetter(guess.WinChance)
	guess.Reason = reason(guess, b.Board.Alphabet())
	guess.Why = guess.Reason.Text
	switch {
	case told.hasClue:
		guess.Assumes = "words that fit the clue are likely; otherwise " + guess.Assumes
	case told.usesCategory():
		guess.Assumes = "the category's words are likely; otherwise " + guess.Assumes
	case told.followsEarlier:
		guess.Assumes = "secrets like the earlier ones are likely; otherwise " + guess.Assumes
	}
	if call.Prefer != nil {
		guess.Assumes = "the preferred words are likely; otherwise " + guess.Assumes
	}
	s.addSpellings(guess.Words, call, told.spellings)
	for _, part := range guess.Parts {
		s.addSpellings(part.Words, call, nil)
	}
	if situation.Rescored {
		guess.Stage = s.rescoredStage
	}
	if best := guess.Words[0]; best.Listed && best.Chance >= sureSolution {
		guess.Solution = best.Text
	}
	return guess
}

// addSpellings sets how people write each candidate. It prefers the user's own spelling, and then the spelling that a
// category, a clue or a theme points to: "Apple" among brands.
func (s wordStrategy) addSpellings(candidates []game.Candidate, call Call, told []map[string]string) {
	for i, c := range candidates {
		spelling := ""
		if call.Prefer != nil && call.Prefer.Spelling(c.Text) != c.Text {
			spelling = call.Prefer.Spelling(c.Text)
		}
		for _, spellings := range told {
			spelling = cmp.Or(spelling, spellings[c.Text])
		}
		if spelling == "" {
			spelling = s.parts.models.Language.Spell(c.Text)
		}
		if spelling != c.Text {
			candidates[i].Spelling = spelling
		}
	}
}

// assumption says what the chance of winning assumes about the secret.
func assumption(b *propose.Belief) string {
	switch kind := b.Prior.Kind; {
	case kind == prior.Tricky:
		return "the secret was picked for its rare letters"
	case kind == prior.Obscure:
		return "the secret may be any word of the dictionary, however rare"
	case kind == prior.Listed && b.Listed > 0:
		return "the secret is in the word list"
	case kind == prior.Unlisted || b.Listed == 0:
		return "the secret is not in the word list, but is spelled like its words"
	}
	return "the secret is " + b.Prior.Language.Usual
}

// reason explains a move that is not the likeliest letter.
func reason(guess game.Guess, alphabet game.Alphabet) game.Note {
	likeliest := guess.Letters[0]
	if scoreOf(guess.Letters, guess.Letter) == likeliest.Score {
		return game.Note{}
	}
	move, rival := string(alphabet.Rune(guess.Letter)), string(alphabet.Rune(likeliest.Letter))
	rivalChance := scoreOf(guess.PlayedOut, likeliest.Letter)
	wins, rivalWins := message.Percent(guess.WinChance), message.Percent(rivalChance)
	switch {
	case guess.PlayedOut == nil || guess.WinChance <= rivalChance:
		return message.Note("tells_more", "{rival} is likelier to hit, but the positions of {move} would tell more about the secret", rival, move)
	case wins == rivalWins || rivalChance > 0.985: // ">99% against 99%" would say nothing
		return message.Note("wins_a_little_more",
			"{rival} is likelier to hit, but {move} wins a little more often when the game is played out", rival, move)
	}
	return message.Note("wins_more",
		"{rival} is likelier to hit, but {move} wins more often when the game is played out: {wins} against {rival_wins}", rival, move, wins, rivalWins)
}

// scoreOf returns 0 for a letter that is not among those ranked.
func scoreOf(ranked []game.Ranked, letter game.Letter) float64 {
	if i := slices.IndexFunc(ranked, func(r game.Ranked) bool { return r.Letter == letter }); i >= 0 {
		return ranked[i].Score
	}
	return 0
}
