// Package holdout says which words of a list are held out of training. The answer depends only on a word's spelling,
// and must never change, since the shipped networks were trained on this split.
package holdout

import "hash/fnv"

// ForTesting reports whether a word is held out for evaluation, as one word in 20 is.
func ForTesting(word string) bool { return isOneIn(20, "held-out:"+word) }

// ForValidation reports whether a word is held out for validation during training, as one word in 50 is. The choice is
// independent of [ForTesting].
func ForValidation(word string) bool { return isOneIn(50, "validation:"+word) }

func isOneIn(n uint64, text string) bool {
	hash := fnv.New64a()
	hash.Write([]byte(text))
	// FNV alone mixes a word's last letters poorly, so a Fibonacci multiplication follows.
	x := hash.Sum64()
	x = (x ^ x>>32) * 0x9e3779b97f4a7c15
	return (x>>32)%n == 0
}
