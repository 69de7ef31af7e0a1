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
// Its numbers were set by hand, by the wins and misses of paired games on secrets that people set. `make fit-shares`
// fits Alone and InPhrase, less their Ease, to a file of secrets; docs/how-it-works.md shows that those win no more.
//
// A word that is set alone is mostly a thing with a name, and a tricky one is from further afield, while the words of
// a phrase follow usage. Real phrases are titles and names more often than sentences, so no link trusts running text fully.
//
//go:embed shares.json
var sharesJSON []byte

// Shares are the numbers of a language's prior. Several languages can use one set.
type Shares struct {
	// Alone, Tricky and InPhrase weigh a word that is the whole secret, one that was picked to be hard, and
	// one word of a phrase.
	Alone, Tricky, InPhrase Mixture
	// Links weigh the runs of words in the lexicon, if it has any.
	Links Links
}

// Links say how far the words of a phrase follow one another as in running text.
type Links struct {
	// Pair is the weight of the word before, against a prior that ignores it, and Triple that of the two before.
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
