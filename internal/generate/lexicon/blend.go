package main

// blend says how a layer's sources share the picks and the set phrases.
type blend struct {
	// plain is how often a secret from the dictionary is any everyday word, such as "weigh" or "meek", and not a word
	// like the emoji's. Emoji name few verbs and adjectives.
	plain float64
	// everyday is the frequency beyond which all plain words are alike.
	everyday float64
	// collectedPicks is the collections' share of the picks, and collectedPhrases that of the set phrases.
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
