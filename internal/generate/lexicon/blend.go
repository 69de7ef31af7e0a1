package main

// blend holds the shares with which a layer's sources are mixed into the chances of being picked, and the set phrases.
type blend struct {
	// plain is the share of picks that go to any everyday dictionary word, such as "weigh" or "meek", rather than to
	// words like the names of emoji. It is needed because emoji name few verbs and adjectives.
	plain float64
	// everyday is the frequency above which all plain words are equally likely.
	everyday float64
	// collectedPicks is the collections' share of the picks, and collectedPhrases their share of the set phrases.
	collectedPicks, collectedPhrases float64
}

// blend returns the layer's shares. They were set by hand, by paired games on secrets that people set. English has
// the fullest dictionary, so it leans least on the collections.
func (l *layer) blend() blend {
	if l.isEnglish() {
		return blend{plain: 0.5, everyday: 3e-5, collectedPicks: 0.2, collectedPhrases: 0.3}
	}
	return blend{plain: 0.25, everyday: 1e-5, collectedPicks: 0.4, collectedPhrases: 0.5}
}
