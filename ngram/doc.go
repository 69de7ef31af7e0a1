// Package ngram guesses from counts of letter sequences in a word list. It holds two different things.
//
// # Window strategies
//
// [Bigram], [Context], [Weighted] and [EM] are the classic baselines. Each is a [game.Strategy] that
// scores short windows around the blanks:
//
//	guess, err := ngram.NewEM(list).Guess(board)
//
// # The whole-word model
//
// [Model] is no strategy. It scores whole words with Kneser-Ney models, and so uses every fact on the
// board: the length, both ends of the word, and that no blank holds a guessed letter. It answers a [Query]
// with [Candidates], a weighted sample of the words that fit, from which the chance of any letter follows:
//
//	model := ngram.NewModel(list, "")
//	query := ngram.Query{Pattern: board.Words()[0], Guessed: board.Guessed(), Listed: 0.8, Size: 400}
//	best := game.Rank(model.Candidates(query).LetterChances(), board.Open())[0]
//
// [Model.Analogy] adds what the listed relatives of a word say about it. The strategies that package
// ensemble calls ngram and hybrid are built on the same model.
package ngram
