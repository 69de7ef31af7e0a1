package language

import (
	_ "embed" // for the shares
	"encoding/json"
	"fmt"
	"sync"
)

// sharesJSON holds the sets of shares by name: "english", "counted" for a list that was counted in running text,
// and "any" for a list of which nothing is known.
//
// The numbers were set by hand, by the wins and misses of paired games on secrets that people set. `make fit-shares`
// fits Alone and InPhrase to a file of secrets. On those same secrets, fitted shares win no more games than these.
//
// A secret of one word is mostly the name of a thing, a tricky secret is more often an unusual word, and the words of a
// phrase follow their frequency in running text. Real phrases are titles and names more often than sentences, so no
// weight in Links trusts running text fully.
//
//go:embed shares.json
var sharesJSON []byte

// Shares are the numbers of a language's prior. Several languages can use one set.
type Shares struct {
	// Alone is the mixture for a word that is the whole secret, Tricky for a word that the setter picked to be hard,
	// and InPhrase for a word in a phrase.
	Alone, Tricky, InPhrase Mixture
	// Links holds the weights of the lexicon's word n-grams, if it has any.
	Links Links
}

// Links says how closely the words of a phrase follow the patterns of running text.
type Links struct {
	// Pair is the weight given to a word's chance after the previous word; the rest goes to a prior that ignores
	// context. Triple is the further factor for the chance after the previous two words.
	Pair, Triple float64
	// Collocation is about the chance that a set phrase or name starts at any one word.
	Collocation float64
	// Opens and Closes are powers that temper how much likelier a word is at either end of a sentence.
	Opens, Closes float64
}

// SharesName names a set of shares in shares.json.
type SharesName string

var shippedShares = sync.OnceValue(func() (sets map[SharesName]Shares) {
	if err := json.Unmarshal(sharesJSON, &sets); err != nil {
		panic(fmt.Errorf("shares.json is damaged: %w", err))
	}
	return sets
})
