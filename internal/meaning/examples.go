package meaning

import "github.com/hangman/hangman/game"

// examples judges which terms may be shown to a person as examples of a category. The zero value allows none.
type examples struct {
	category, rest *Text // see [Text.beyondNames]
	how            game.Reading
}

// wellKnown is the fame from which most people know a member.
const wellKnown = 0.2

// rareWord is the specificity of a word that few descriptions have, such as "Pixar". A common one, such as "black",
// would link a text to things that have nothing to do with it.
const rareWord = 7

// fitness says how good an example a term is. It is higher for a better-known member of a collection, and 0 for any
// other term. Word vectors are learnt from the whole web, so a close vector alone never makes a term an example.
//
// A text that is not a kind's own label could be an insult. So a person, a people or a faith is an example of such a
// text only if the member's description has one of the text's words: Monet for "French painters", and nobody for
// "stupid painters".
func (e examples) fitness(id TermID) float64 {
	if e.category == nil {
		return 0
	}
	totals, r := &e.category.x.totals[id], &e.category.relevances[id]
	isLinked, isDescribed := r.named > 0, e.rest != nil && e.rest.relevances[id].described > 0
	if e.how == game.Related {
		isDescribed = r.described >= rareWord
		isLinked = isDescribed || r.described > 0 && r.cosine >= closeCosine
	}
	if totals.fame < wellKnown || !isLinked || totals.delicate && e.how != game.Named && !isDescribed {
		return 0
	}
	return float64(min(totals.fame, 1))
}
