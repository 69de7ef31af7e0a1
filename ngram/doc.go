// Package ngram holds the classic baselines, which guess from counts of letter sequences in a word list.
//
// [Bigram], [Context], [Weighted] and [EM] are each a [game.Strategy] that scores short windows around the blanks:
//
//	guess, err := ngram.NewEM(list).Guess(board)
//
// The far stronger strategy that is named ngram scores whole words, and is in package ensemble.
package ngram
