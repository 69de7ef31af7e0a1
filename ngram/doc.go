// Package ngram guesses from counts of letter sequences in a word list.
//
// [Bigram], [Context], [Weighted] and [EM] are the classic strategies: each scores short windows
// around the blanks.
//
// [Model] scores whole words instead, and so uses every fact on the board: the length, both ends of
// the word, and that no blank holds a guessed letter. It answers a [Query] with [Candidates], a
// weighted sample of the words that fit, from which the chance of any letter or word follows.
// [Model.Analogy] adds what the listed relatives of a word say about it.
// Package ensemble turns those into the ngram and hybrid strategies.
package ngram
