// Package holdout says which words of a list are kept from training. A word's side depends on its spelling
// alone, and must never change: shipped networks were trained on one side.
package holdout

import "hash/fnv"

// ForTesting reports whether a word is in the twentieth that evaluation plays.
func ForTesting(word string) bool { return isOneIn(20, "held-out:"+word) }

// ForValidation reports whether a word is in the fiftieth that training checks itself on. That is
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
